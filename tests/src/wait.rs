//! Waiting for a condition, so that a slow machine gives the same result as a quick one.

use std::fmt::Debug;
use std::time::{Duration, Instant};

const LONGEST_PAUSE: Duration = Duration::from_millis(400);

pub(crate) fn patience() -> Duration {
    let seconds = std::env::var("TERMSIFT_PATIENCE").map_or(Ok(90), |seconds| seconds.parse());
    Duration::from_secs(seconds.expect("TERMSIFT_PATIENCE is a number of seconds"))
}

/// Tries until `attempt` succeeds, and fails with its last complaint.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) if start.elapsed() > patience() => {
                panic!("gave up waiting: {complaint}")
            }
            Err(_) => std::thread::sleep(
                (start.elapsed() / 8).clamp(Duration::from_millis(20), LONGEST_PAUSE),
            ),
        }
    }
}

/// Reads a value until it is as wanted.
#[track_caller]
pub fn until<T: Debug>(mut read: impl FnMut() -> T, wanted: impl Fn(&T) -> bool) -> T {
    eventually(|| {
        let value = read();
        if wanted(&value) { Ok(value) } else { Err(format!("last saw {value:?}")) }
    })
}

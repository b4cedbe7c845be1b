//! Messages and progress, on standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fmt::Display;
use std::io::{Write, stderr};
use std::time::{Duration, Instant};
use termsift_report::one_line;

/// Work that ends sooner than this shows no bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(400);

/// Messages quote file names and servers' answers, so none is printed as it stands.
pub(crate) fn say(message: impl Display) {
    for line in message.to_string().lines() {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(stderr(), "{}", one_line(line));
    }
}

pub(crate) fn warn(message: impl Display) {
    say(one_line(&format!("warning: {message}")));
}

/// As in "1 document" and "2 documents".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A bar that shows only on a terminal, and clears itself when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    started: Instant,
}

impl Progress {
    pub(crate) fn new(task: &'static str, steps: usize) -> Self {
        let style = ProgressStyle::with_template("{msg:10} {bar:40} {percent:>3}%, {eta} left")
            .expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style).with_message(task);
        bar.set_length(steps as u64);
        Self { bar: bar.with_finish(ProgressFinish::AndClear), started: Instant::now() }
    }

    pub(crate) fn advance(&self, steps: usize) {
        if self.bar.is_hidden() && self.started.elapsed() > PATIENCE {
            self.bar.set_draw_target(indicatif::ProgressDrawTarget::stderr());
        }
        self.bar.inc(steps as u64);
    }
}

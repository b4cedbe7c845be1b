//! The time and memory of a whole process.

use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

pub(crate) fn megabytes(kibibytes: f64) -> f64 {
    kibibytes * 1024.0 / 1e6
}

/// What a command prints, or why it failed.
pub(crate) fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// Runs a command's program and arguments under GNU time, and discards what it prints.
pub(crate) fn cost(command: &Command) -> Result<Cost, String> {
    let report = tempfile::NamedTempFile::new().expect("a temporary file");
    let mut timed = Command::new("time");
    timed.args(["--format=%M", "--output"]).arg(report.path());
    timed.arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let start = Instant::now();
    output(&mut timed)?;
    let seconds = start.elapsed().as_secs_f64();
    let peak = std::fs::read_to_string(report.path()).expect("the file is there");
    Ok(Cost {
        seconds,
        megabytes: megabytes(peak.trim().parse().expect("GNU time gives a number")),
    })
}

pub(crate) fn median_of_three(mut measure: impl FnMut() -> f64) -> f64 {
    let mut figures = [measure(), measure(), measure()];
    figures.sort_by(f64::total_cmp);
    figures[1]
}

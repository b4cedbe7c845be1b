//! How a run ends: its last message and its exit code.

use crate::console;
use std::io;
use std::process::ExitCode;

/// Failures that a script may want to tell apart. Any other error exits with 1.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Exit {
    /// The same code as clap gives to the mistakes that it finds.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Incomplete(String),
}

pub(crate) fn code(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<ClosedPipe>() {
        return ExitCode::SUCCESS;
    }
    console::say(format_args!("error: {error:#}"));
    ExitCode::from(match error.downcast_ref() {
        None => 1,
        Some(Exit::Usage(_)) => 2,
        Some(Exit::Incomplete(_)) => 3,
    })
}

/// The program that reads our output has seen enough, as `head` does.
#[derive(Debug, thiserror::Error)]
#[error("the output was closed")]
struct ClosedPipe;

/// The error for a failed write of results to `place`.
pub(crate) fn unwritten(error: io::Error, place: &str) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => anyhow::Error::new(error).context(format!("cannot write to {place}")),
    }
}

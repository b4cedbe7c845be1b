//! A Rust toolchain that can compile to WebAssembly.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;

use super::{conda, provide};
use crate::shell::{self, Run, path_with};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// rustup waits for ever on a network that drops its requests.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) fn ensure() -> Result<()> {
    let add = format!("rustup target add {TARGET}");
    provide(
        &format!("Rust's {TARGET} target"),
        &|| has_target(command("rustc")),
        &[&|| shell::command(&add).run_within(PATIENCE), &|| {
            conda("rust", &["rust", &format!("rust-std-{TARGET}")])
        }],
        &format!("Run `{add}`, or install your system's package for it."),
    )
}

/// A command that finds the user's toolchain if that has the target, and else conda-forge's.
pub(crate) fn command(line: &str) -> Command {
    let mut command = shell::command(line);
    if !has_target(shell::command("rustc")) {
        command.env("PATH", path_with(&["rust", "cargo", "conda"])).env_remove("CARGO");
    }
    command
}

fn has_target(mut rustc: Command) -> bool {
    let library = rustc.args(["--print", "target-libdir", "--target", TARGET]).answer();
    library.is_some_and(|folder| Path::new(&folder).is_dir())
}

//! Builds the app and serves it, with the proxy.

use std::process::Command;

use anyhow::Result;

use super::build;
use crate::shell::{self, Run, command};
use crate::site::Profile;

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    let site = build::site_unless_given(Profile::Quick)?;
    command("cargo build --package termsift-serve").run()?;
    let mut server = Command::new(shell::program("debug/termsift-serve")?);
    become_or_run(server.arg("--site").arg(site).args(arguments))
}

/// The server takes this process's place, so that a signal sent here stops it.
#[cfg(unix)]
fn become_or_run(server: &mut Command) -> Result<()> {
    Err(std::os::unix::process::CommandExt::exec(server).into())
}

#[cfg(not(unix))]
fn become_or_run(server: &mut Command) -> Result<()> {
    server.run()
}

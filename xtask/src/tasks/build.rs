//! Builds the static site, and the `termsift` that serves it.

use std::env;
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::setup::{programs, wasm_target};
use crate::shell::{Run, command};
use crate::stamp;

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    ensure!(arguments.is_empty(), "`build` takes no arguments");
    println!("The site is in {}", site()?.display());
    Ok(())
}

pub(crate) fn site() -> Result<PathBuf> {
    wasm_target::ensure()?;
    programs::ensure()?;
    wasm_target::command("trunk build --release --cargo-profile web --skip-version-check")
        // Trunk refuses the usual value, 1.
        .env_remove("NO_COLOR")
        .run()?;
    let site = path::absolute("dist")?;
    stamp::service_worker(&site)?;
    Ok(site)
}

/// The site that `TERMSIFT_SITE_DIR` names, or else a fresh build.
pub(crate) fn site_unless_given() -> Result<PathBuf> {
    match env::var_os("TERMSIFT_SITE_DIR") {
        Some(given) => Ok(path::absolute(given)?),
        None => site(),
    }
}

pub(crate) fn termsift() -> Command {
    command("cargo build --release --package termsift-cli")
}

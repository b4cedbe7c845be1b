//! Builds the static site, and the `termsift` that serves it.

use std::env;
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::command;
use crate::site::{self, Profile};

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    let profile = match arguments {
        [] => Profile::Shipping,
        [flag] if flag == "--quick" => Profile::Quick,
        _ => bail!("`build` takes only --quick"),
    };
    println!("The site is in {}", site::build(profile)?.display());
    Ok(())
}

/// The site that `TERMSIFT_SITE_DIR` names, or else a fresh build.
pub(crate) fn site_unless_given(profile: Profile) -> Result<PathBuf> {
    match env::var_os("TERMSIFT_SITE_DIR") {
        Some(given) => Ok(path::absolute(given)?),
        None => site::build(profile),
    }
}

pub(crate) fn termsift() -> Command {
    command("cargo build --release --package termsift-cli")
}

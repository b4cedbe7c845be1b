//! Runs the benchmark on release builds of the site and the command line.

use anyhow::Result;

use super::build;
use crate::setup::browser;
use crate::shell::{self, Run, command};
use crate::site::Profile;

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    browser::ensure()?;
    let site = build::site_unless_given(Profile::Shipping)?;
    build::termsift().run()?;
    command("cargo run --release --package termsift-browser-tests --bin bench --")
        .args(arguments)
        .env("TERMSIFT_SITE_DIR", site)
        .env("TERMSIFT_BIN", shell::program("release/termsift")?)
        .run()
}

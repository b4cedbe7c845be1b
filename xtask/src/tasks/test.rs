//! Runs the native tests and the browser tests.

use anyhow::{Context, Result};

use super::build;
use crate::setup::browser;
use crate::shell::{self, Run, command};
use crate::site::Profile;

/// One invocation compiles each dependency once, and builds the `termsift` that the browser
/// tests start. Of the app, it takes only the workers' library.
const ALL: &str = "cargo test --no-fail-fast --all-features --workspace";

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    let browser = browser::ensure();
    let mut tests = command(ALL);
    if browser.is_ok() {
        tests.env("TERMSIFT_SITE_DIR", build::site_unless_given(Profile::Quick)?);
        tests.env("TERMSIFT_BIN", shell::program("debug/termsift")?);
    } else {
        tests.args(["--exclude", "termsift-browser-tests"]);
    }
    tests.arg("--").args(arguments).run()?;
    browser.context("the native tests passed, but the browser tests could not run")
}

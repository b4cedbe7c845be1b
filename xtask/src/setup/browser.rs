//! The browser that `TERMSIFT_BROWSER` names, Chromium by default, and its WebDriver.

use std::env;

use anyhow::{Context, Result};

use super::{conda, provide};
use crate::shell::{Run, command};

pub(crate) fn ensure() -> Result<()> {
    if env::var("TERMSIFT_BROWSER").is_ok_and(|name| name == "firefox") {
        firefox()
    } else {
        chromium()
    }
}

fn chromium() -> Result<()> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    // Elsewhere browsers are not on PATH, and the driver finds its own.
    let has_browser = || !cfg!(target_os = "linux") || names.into_iter().any(runs);
    provide(
        "Chromium and chromedriver",
        &|| runs("chromedriver") && has_browser(),
        &[&|| apt("chromium chromium-driver")],
        "Install Chromium or Chrome, and put the chromedriver of the same version on PATH. \
         On Debian: `sudo apt-get install chromium chromium-driver`.",
    )
}

fn firefox() -> Result<()> {
    let is_there = || !cfg!(target_os = "linux") || runs("firefox") || runs("firefox-esr");
    provide("Firefox", &is_there, &[&|| apt("firefox-esr")], "Put `firefox` on PATH.")?;
    provide(
        "geckodriver",
        &|| runs("geckodriver"),
        &[&|| conda("conda", &["geckodriver"])],
        "Run `cargo install geckodriver`.",
    )
}

fn runs(program: &str) -> bool {
    command(program).arg("--version").answer().is_some()
}

/// Never asks for a password: without the rights, the user gets the advice instead.
fn apt(packages: &str) -> Result<()> {
    command("apt-get --version").answer().context("this system has no apt-get")?;
    let is_root = command("id -u").answer().is_some_and(|id| id == "0");
    let apt = if is_root { "apt-get -qq" } else { "sudo --non-interactive apt-get -qq" };
    eprintln!("  with apt-get");
    command(&format!("{apt} update")).run()?;
    command(&format!("{apt} install --yes --no-install-recommends {packages}"))
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

//! The three programs that turn the app into a site.

use std::fs;

use anyhow::{Context, Result};

use super::{conda, provide};
use crate::shell::{Run, command, tools};

const TRUNK: &str = "0.21.14";
/// The newest on crates.io. Older ones cannot read what rustc now writes.
const OLDEST_WASM_OPT: u32 = 116;

pub(crate) fn ensure() -> Result<()> {
    trunk()?;
    wasm_opt()?;
    wasm_bindgen()
}

fn trunk() -> Result<()> {
    let package = format!("trunk@{TRUNK}");
    provide(
        "trunk",
        &|| version("trunk").is_some_and(|found| found >= vec![0, 21, 14]),
        &[&|| conda("conda", &[&format!("trunk={TRUNK}")]), &|| prebuilt(&package), &|| {
            compile(&format!("{package} --locked --debug"))
        }],
        &format!("Put trunk {TRUNK} or later on PATH."),
    )
}

fn wasm_opt() -> Result<()> {
    provide(
        "wasm-opt",
        &|| version("wasm-opt").is_some_and(|found| found >= vec![OLDEST_WASM_OPT]),
        &[
            &|| conda("conda", &[&format!("binaryen>={OLDEST_WASM_OPT}")]),
            &|| prebuilt("wasm-opt"),
            &|| compile("wasm-opt"),
        ],
        &format!("Install binaryen {OLDEST_WASM_OPT} or later, or a C++ compiler to build it."),
    )
}

/// The program and the crate of that name must be of one version.
fn wasm_bindgen() -> Result<()> {
    command("cargo fetch --quiet --target wasm32-unknown-unknown").run()?;
    let lock = fs::read_to_string("Cargo.lock")?;
    let wanted = locked_version(&lock, "wasm-bindgen").context("wasm-bindgen is not locked")?;
    let package = format!("wasm-bindgen-cli@{wanted}");
    provide(
        &format!("wasm-bindgen {wanted}"),
        &|| version("wasm-bindgen") == numbers(wanted),
        &[&|| prebuilt(&package), &|| compile(&format!("{package} --debug --bin wasm-bindgen"))],
        "Put that version on PATH.",
    )
}

fn prebuilt(package: &str) -> Result<()> {
    command("cargo binstall -V").answer().context("cargo-binstall is not on PATH")?;
    let line = "cargo binstall --no-confirm --force --strategies crate-meta-data --root";
    command(line).arg(tools().join("cargo")).arg(package).run()
}

fn compile(arguments: &str) -> Result<()> {
    let root = tools().join("cargo");
    eprintln!("  from source into {}, which takes some minutes", root.display());
    command(&format!("cargo install --quiet --force {arguments} --root"))
        .arg(root)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
}

fn version(program: &str) -> Option<Vec<u32>> {
    command(program).arg("--version").answer()?.split(' ').find_map(numbers)
}

fn numbers(version: &str) -> Option<Vec<u32>> {
    version.split('.').map(|part| part.parse().ok()).collect()
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let heading = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != heading).nth(1)?.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_package_with_exactly_that_name() {
        let lock =
            "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"0.2.9\"";
        assert_eq!(locked_version(lock, "a"), Some("0.2.9"));
        assert_eq!(locked_version(lock, "b"), None);
    }

    #[test]
    fn versions_compare_by_number() {
        assert!(numbers("0.21.14") > numbers("0.21.9"));
        assert_eq!(numbers("version"), None);
    }
}

//! Binaryen's optimiser, which only the shipping build needs.

use anyhow::{Context, Result};

use super::{conda, provide};
use crate::shell::{Run, command, tools};

/// The newest on crates.io. Older ones cannot read what rustc now writes.
const OLDEST: u32 = 116;

pub(crate) fn ensure() -> Result<()> {
    let found = || version(&command("wasm-opt --version").answer()?);
    provide(
        "wasm-opt",
        &|| found() >= Some(OLDEST),
        &[&|| conda("conda", &[&format!("binaryen>={OLDEST}")]), &prebuilt, &compile],
        &format!("Install binaryen {OLDEST} or later, or a C++ compiler to build it."),
    )
}

fn prebuilt() -> Result<()> {
    command("cargo binstall -V").answer().context("cargo-binstall is not on PATH")?;
    let line = "cargo binstall wasm-opt --no-confirm --force --strategies crate-meta-data --root";
    command(line).arg(tools().join("cargo")).run()
}

fn compile() -> Result<()> {
    let root = tools().join("cargo");
    eprintln!("  from source into {}, which takes some minutes", root.display());
    command("cargo install --quiet --force wasm-opt --root").arg(root).run()
}

fn version(answer: &str) -> Option<u32> {
    answer.split(' ').find_map(|word| word.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_the_first_number() {
        assert_eq!(version("wasm-opt version 121 (version_121)"), Some(121));
        assert_eq!(version("wasm-opt"), None);
    }
}

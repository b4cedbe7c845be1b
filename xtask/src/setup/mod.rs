//! Installs what a task lacks, by the quickest way that this machine offers.

pub(crate) mod browser;
pub(crate) mod wasm_opt;
pub(crate) mod wasm_target;

use anyhow::{Context, Result, bail};

use crate::shell::{Run, command, tools};

/// Tries each way in turn until the thing is there. `advice` is for when none works.
fn provide(
    name: &str,
    is_there: &dyn Fn() -> bool,
    ways: &[&dyn Fn() -> Result<()>],
    advice: &str,
) -> Result<()> {
    if is_there() {
        return Ok(());
    }
    eprintln!("Installing {name}. This happens once.");
    for way in ways {
        match way() {
            Ok(()) if is_there() => {
                eprintln!("Installed {name}.");
                return Ok(());
            }
            Ok(()) => eprintln!("  that did not give a working {name}"),
            Err(error) => eprintln!("  {error:#}"),
        }
    }
    bail!("could not install {name}. {advice}")
}

/// Adds packages from conda-forge to a set of tools.
fn conda(set: &str, packages: &[&str]) -> Result<()> {
    let client = ["micromamba", "mamba", "conda"]
        .into_iter()
        .find(|client| command(client).arg("--version").answer().is_some())
        .context("no conda client is on PATH")?;
    let prefix = tools().join(set);
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    eprintln!("  from conda-forge into {}", prefix.display());
    let line = format!("{client} {verb} --yes --quiet --override-channels -c conda-forge -p");
    command(&line).arg(prefix).args(packages).run()
}

//! Running other programs, with the installed tools first on their PATH.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// Where set-up installs: outside the checkout, so that every clone shares it.
pub(crate) fn tools() -> PathBuf {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os);
    let cache = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(env::temp_dir).join("termsift")
}

/// PATH, led by the `bin` folders of the named sets of tools.
pub(crate) fn path_with(sets: &[&str]) -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = sets.iter().map(|set| tools().join(set).join("bin"));
    env::join_paths(ours.chain(env::split_paths(&inherited))).unwrap_or(inherited)
}

/// A command from words parted by spaces. Add paths with `arg`, since they may hold spaces.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).env("PATH", path_with(&["cargo", "conda"]));
    // Build scripts watch these, so inheriting xtask's own would rebuild their crates needlessly.
    for (name, _) in env::vars_os() {
        let describes_xtask = ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix));
        if describes_xtask {
            command.env_remove(name);
        }
    }
    command
}

/// Where cargo leaves a native program, such as `release/termsift`.
pub(crate) fn program(path: &str) -> Result<PathBuf> {
    Ok(target()?.join(format!("{path}{}", env::consts::EXE_SUFFIX)))
}

/// Cargo's target folder, wherever it is set to be: xtask runs from `debug` inside it.
pub(crate) fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("xtask is not in a target folder")?.into())
}

pub(crate) trait Run {
    fn run(&mut self) -> Result<()>;
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// What the command prints, if it exists and succeeds.
    fn answer(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", shown(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", shown(self));
        Ok(())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let mut child = self.spawn().with_context(|| format!("cannot start `{}`", shown(self)))?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{}` failed ({status})", shown(self));
                return Ok(());
            }
            sleep(Duration::from_millis(200));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{}` did not finish in {} s", shown(self), limit.as_secs())
    }

    fn answer(&mut self) -> Option<String> {
        let output = self.output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn shown(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

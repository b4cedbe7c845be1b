//! Builds the site, and an archive with one `termsift` that holds it.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::build;
use crate::shell::{self, Run, command};
use crate::site::{self, Profile};

pub(crate) fn run(arguments: &[String]) -> Result<()> {
    ensure!(arguments.is_empty(), "`dist` takes no arguments");
    let site = build::site_unless_given(Profile::Shipping)?;
    build::termsift().env("TERMSIFT_SITE", &site).run()?;

    let name = format!("termsift-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let out = shell::target()?.join("dist");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    let folder = out.join(&name);
    fs::create_dir_all(&folder)?;
    let papers = ["LICENSE", "termsift.example.toml"].map(Path::new);
    for file in papers.into_iter().chain([shell::program("release/termsift")?.as_path()]) {
        fs::copy(file, folder.join(file.file_name().unwrap_or_default()))
            .with_context(|| format!("cannot pack {}", file.display()))?;
    }
    site::copy(Path::new("languages"), &folder.join("languages"), |path| {
        path.ends_with("NOTICE.md")
    })?;
    let archive = format!("{name}.tar.gz");
    command("tar -czf").args([&archive, &name]).current_dir(&out).run()?;
    println!("The site is in {}", site.display());
    println!("The archive is {}", out.join(archive).display());
    Ok(())
}

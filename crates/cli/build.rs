//! Embeds what a build may lack: the built site that `TERMSIFT_SITE` names, and the OT+ model.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    println!("cargo::rerun-if-env-changed=TERMSIFT_SITE");
    let site = env::var_os("TERMSIFT_SITE").filter(|site| !site.is_empty());
    let files = site.map(|site| site_files(&root.join(site))).transpose()?;
    fs::write(out.join("site.rs"), format!("&[{}]", files.unwrap_or_default()))?;

    let models = root.join("languages/en");
    println!("cargo::rerun-if-changed={}", models.display());
    let model = models.join("ot-plus.bin");
    let model =
        if model.is_file() { format!("Some(include_bytes!({model:?}))") } else { "None".into() };
    Ok(fs::write(out.join("ot_plus.rs"), model)?)
}

/// Rust source for a `(path in the site, bytes)` pair for each file.
fn site_files(site: &Path) -> Result<String, Box<dyn Error>> {
    if !site.join("index.html").is_file() {
        return Err(
            format!("TERMSIFT_SITE names {}, which has no index.html", site.display()).into()
        );
    }
    println!("cargo::rerun-if-changed={}", site.display());
    let mut source = String::new();
    for entry in WalkDir::new(site).follow_links(true).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
            writeln!(source, "({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(source)
}

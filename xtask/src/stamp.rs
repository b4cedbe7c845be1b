//! Tells the service worker which files make up this version of the site.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

const WORKER: &str = "service-worker.js";
const BLANK: &str = "const FILES = {};";

/// Any change to the site changes the worker, which is how browsers learn of an update.
pub(crate) fn service_worker(site: &Path) -> Result<()> {
    let mut entries = String::new();
    for entry in WalkDir::new(site).sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        // Some hosts turn Markdown into pages, and one missing file would stop the worker.
        if path.is_file() && name != WORKER && !name.ends_with(".md") {
            let hash = hmac_sha256::Hash::hash(&fs::read(&path)?);
            let hash = hash.map(|byte| format!("{byte:02x}")).concat();
            entries += &format!("  {name:?}: {hash:?},\n");
        }
    }
    let source = fs::read_to_string(site.join(WORKER))?;
    ensure!(source.contains(BLANK), "{WORKER} has no `{BLANK}` to fill in");
    let filled = format!("const FILES = {{\n{entries}}};");
    Ok(fs::write(site.join(WORKER), source.replace(BLANK, &filled))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worker_lists_every_other_file_with_its_sha_256() -> Result<()> {
        let site = tempfile::tempdir()?;
        let site = site.path();
        fs::create_dir(site.join("data"))?;
        fs::write(site.join("data/a.bin"), "abc")?;
        fs::write(site.join(WORKER), BLANK)?;
        service_worker(site)?;
        let abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        let expected = format!("const FILES = {{\n  \"data/a.bin\": \"{abc}\",\n}};");
        assert_eq!(fs::read_to_string(site.join(WORKER))?, expected);
        Ok(())
    }
}

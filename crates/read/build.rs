//! Embeds each `languages/CODE/reading.txt`, so that a new language needs no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let languages = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../languages");
    println!("cargo::rerun-if-changed={}", languages.display());
    let mut rows = Vec::new();
    for folder in fs::read_dir(&languages)? {
        let folder = folder?;
        if let Ok(words) = fs::read_to_string(folder.path().join("reading.txt")) {
            rows.push(format!("({:?}, {words:?})", folder.file_name().to_string_lossy()));
        }
    }
    rows.sort();
    let table = PathBuf::from(env::var("OUT_DIR")?).join("vocabularies.rs");
    Ok(fs::write(table, format!("&[{}]", rows.join(",\n")))?)
}

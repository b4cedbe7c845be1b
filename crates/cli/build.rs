//! Embeds the OT+ model, which a build may lack.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let models = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../../languages/en");
    println!("cargo::rerun-if-changed={}", models.display());
    let model = models.join("ot-plus.bin");
    let model =
        if model.is_file() { format!("Some(include_bytes!({model:?}))") } else { "None".into() };
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("ot_plus.rs"), model)?)
}

//! Resolves `TERMSIFT_SITE` from the repository's root, for rust-embed.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-env-changed=TERMSIFT_SITE");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let Some(site) = env::var_os("TERMSIFT_SITE").filter(|site| !site.is_empty()) else {
        return println!("cargo::rustc-env=EMBEDDED_SITE=none");
    };
    let site = root.join(site);
    let shown = site.display();
    if !site.join("index.html").is_file() {
        println!("cargo::error=TERMSIFT_SITE names {shown}, which has no index.html");
    }
    println!("cargo::rerun-if-changed={shown}");
    println!("cargo::rustc-env=EMBEDDED_SITE={shown}");
}

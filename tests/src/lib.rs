//! Drives the built page in a real browser, for the tests and the benchmark.
//!
//! | Variable | What it names | Default |
//! |---|---|---|
//! | `TERMSIFT_SITE_DIR` | The built site | `target/site` |
//! | `TERMSIFT_BIN` | The `termsift` binary | `target/debug/termsift` |
//! | `TERMSIFT_BROWSER` | `chromium` or `firefox`, whose driver must be on the `PATH` | `chromium` |
//! | `TERMSIFT_PATIENCE` | The seconds that a wait may last | 90 |
//!
//! Everything here blocks, and panics on failure.

mod browser;
mod page;
mod process;
mod server;
mod wait;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use fantoccini::key::Key;
pub use page::Page;
pub use process::{Served, termsift};
pub use server::{Server, Site};
pub use wait::{eventually, until};

/// A path in the repository.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("this package is in the repository")
        .join(path)
}

pub fn site_dir() -> PathBuf {
    built("TERMSIFT_SITE_DIR", "target/site")
}

fn built(variable: &str, default: &str) -> PathBuf {
    let path = in_repository(std::env::var_os(variable).unwrap_or_else(|| default.into()));
    assert!(path.exists(), "{} is missing: build it, or set {variable}", path.display());
    path
}

static RUNTIME: LazyLock<tokio::runtime::Runtime> =
    LazyLock::new(|| tokio::runtime::Runtime::new().expect("a runtime starts"));

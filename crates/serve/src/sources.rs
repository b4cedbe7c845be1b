//! The sources of page counts that this machine is set up for.

use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::Arc;
use termsift_proxy::{Config, Counter};

#[derive(clap::Args)]
#[command(next_help_heading = "Page counts")]
pub struct Sources {
    /// The sources, in TOML; without it, Europe PMC is offered
    #[arg(long, value_name = "FILE", env = "TERMSIFT_CONFIG")]
    config: Option<PathBuf>,
    /// Your e-mail or web address, which Wikipedia asks for; giving it switches Wikipedia on
    #[arg(long, value_name = "ADDRESS", env = "TERMSIFT_CONTACT")]
    contact: Option<String>,
    /// Where fetched counts are kept [default: termsift in your cache folder]
    #[arg(long, value_name = "DIR", env = "TERMSIFT_CACHE_DIR")]
    cache_dir: Option<PathBuf>,
}

impl Sources {
    pub fn open(&self) -> Result<Arc<Counter>> {
        let languages =
            Vec::from_iter(termsift_read::Language::supported().map(|language| language.code));
        let config = Config::load(self.config.as_deref(), self.contact.as_deref(), &languages)?;
        let cache = self.cache_dir.clone().or_else(|| Some(dirs::cache_dir()?.join("termsift")));
        let cache = cache.context("you have no cache folder; name one with --cache-dir")?;
        let counter = Counter::open(config, &cache)?;
        if let Some(path) = self.config.as_ref().filter(|_| counter.sources().is_empty()) {
            eprintln!(
                "warning: {} has no [[source]] table, so there are no page counts",
                path.display()
            );
        }
        Ok(counter)
    }
}

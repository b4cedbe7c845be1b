//! `termsift index`

use crate::console::{Progress, count, say, warn};
use crate::input::Reading;
use anyhow::{Result, ensure};
use std::cell::Cell;
use std::path::PathBuf;
use termsift_parse::read_conllu;
use termsift_project::{Document, Role};

#[derive(clap::Args)]
#[command(after_help = "Example:
  termsift index manuals/ --opensearch http://localhost:9200/manuals

A secured cluster's login comes from OPENSEARCH_USER and OPENSEARCH_PASSWORD, or OPENSEARCH_API_KEY.")]
pub(crate) struct Arguments {
    /// Files, folders or ZIP archives; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The index, in OpenSearch or Elasticsearch, that is sent the documents' whole text
    #[arg(long, value_name = "URL")]
    opensearch: String,
    #[command(flatten)]
    reading: Reading,
}

#[tokio::main]
pub(crate) async fn run(Arguments { paths, opensearch, reading }: Arguments) -> Result<()> {
    let text = |Document { name, text, parsed, .. }| {
        Ok((name, if parsed { read_conllu(&text)?.0 } else { text }))
    };
    let documents = reading.documents(&paths, &[], Role::Domain, None)?;
    let texts = documents.into_iter().map(text).collect::<Result<Vec<_>>>()?;

    let (total, shown) = (texts.len(), Cell::new(0));
    let progress = Progress::new("Indexing", total);
    let advance = |done: usize| progress.advance(done - shown.replace(done));
    let refused = termsift_proxy::index(&opensearch, texts, advance).await?;
    drop(progress);
    refused.iter().for_each(|(name, cause)| warn(format_args!("{name}: {cause}")));
    say(format_args!("Indexed {}.", count(total - refused.len(), "document")));
    ensure!(refused.is_empty(), "the index refused {}", count(refused.len(), "document"));
    Ok(())
}

//! Derives the built-in contrast from `general-english`.

use std::path::Path;

use anyhow::Result;
use termsift_rank::{ContrastTable, Corpus, Part, Size};

use crate::sources;

/// Each file's stem, and the name that the page shows.
pub(crate) const SOURCES: [(&str, &str); 6] = [
    ("abc", "ABC news, 2006"),
    ("brown", "Brown corpus"),
    ("film-reviews", "Film reviews"),
    ("masc", "MASC"),
    ("reuters", "Reuters-21578"),
    ("state-of-the-union", "State of the Union addresses"),
];

pub(crate) fn build(data: &Path) -> Result<()> {
    let (parser, mut corpus, mut parts) = (sources::parser()?, Corpus::default(), Vec::new());
    for (source, name) in SOURCES {
        let before = corpus.summary().total;
        sources::add_parsed(&mut corpus, sources::general_english(data, source)?, &parser);
        let after = corpus.summary().total;
        let size = Size {
            documents: after.documents - before.documents,
            words: after.words - before.words,
            sentences: after.sentences - before.sentences,
        };
        parts.push(Part { name: name.into(), size });
    }
    let table =
        ContrastTable::build(&mut corpus, &sources::english().into(), parts.into_iter().collect());
    let (bytes, (words, sequences)) = (table.to_bytes(), table.entries());
    println!("{words} words and {sequences} longer sequences in {} bytes", bytes.len());
    Ok(std::fs::write(sources::model_path("contrast.bin"), bytes)?)
}

//! What a table was built with. Its keys mean nothing with any other language, patterns or parser.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::document::ParsedDocument;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The language's code.
    pub language: String,
    /// The fingerprint of its term patterns.
    pub patterns: u64,
    /// The id of the parser's model; 0 if the text came already parsed.
    pub parser: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Mismatch {
    #[error("the built-in contrast is for the language \"{table}\", not \"{corpus}\"")]
    Language { table: String, corpus: String },
    #[error("the built-in contrast was built with other term patterns than the language has")]
    Patterns,
    #[error("the built-in contrast was built with another parser than the documents were")]
    Parser,
}

impl Origin {
    pub(super) fn of(language: &Language, documents: &[Arc<ParsedDocument>]) -> Self {
        let parser = parsers(documents).next().unwrap_or_default();
        Self { language: language.code().into(), patterns: language.patterns.fingerprint, parser }
    }

    /// Documents that came already parsed name no parser, and go with any table of their language.
    pub(crate) fn check(
        &self,
        language: &Language,
        documents: &[Arc<ParsedDocument>],
    ) -> Result<(), Mismatch> {
        if self.language != language.code() {
            Err(Mismatch::Language { table: self.language.clone(), corpus: language.code().into() })
        } else if self.patterns != language.patterns.fingerprint {
            Err(Mismatch::Patterns)
        } else if parsers(documents).any(|parser| parser != self.parser) {
            Err(Mismatch::Parser)
        } else {
            Ok(())
        }
    }
}

fn parsers(documents: &[Arc<ParsedDocument>]) -> impl Iterator<Item = u64> {
    documents.iter().filter_map(|document| Some(document.parsed.model?.0))
}

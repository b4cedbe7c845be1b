//! From documents to a parsed corpus, on every core.

use crate::console::Progress;
use anyhow::{Context, Result};
use rayon::prelude::*;
use std::sync::LazyLock;
use termsift_parse::{Parsed, Parser, read_conllu, runs};
use termsift_rank::learned::LearnedModel;
use termsift_rank::{ContrastTable, Corpus, Language};
use termsift_read::{ExtractedText, Failure, TextKind};

/// Unpacked on first use, which CoNLL-U input never makes.
static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    Parser::from_bytes(include_bytes!("../../../languages/en/parser.bin"))
        .expect("the embedded model is valid")
});

pub(crate) fn language() -> Result<Language> {
    Ok(Language::from_toml(include_str!("../../../languages/en/terms.toml"))?)
}

pub(crate) fn built_in_contrast() -> Result<ContrastTable> {
    Ok(ContrastTable::from_bytes(include_bytes!("../../../languages/en/contrast.bin"))?)
}

pub(crate) fn learned_model() -> Result<LearnedModel> {
    const MODEL: Option<&[u8]> = include!(concat!(env!("OUT_DIR"), "/ot_plus.rs"));
    let cause =
        "this termsift was built without the OT+ model, languages/en/ot-plus.bin; use --measure ot";
    Ok(LearnedModel::from_bytes(MODEL.context(cause)?)?)
}

/// The corpus, and the CoNLL-U documents that were malformed.
pub(crate) fn parse(documents: Vec<ExtractedText>) -> (Corpus, Vec<Failure>) {
    let progress =
        Progress::new("Parsing", documents.iter().map(|document| document.text.len()).sum());
    let parse = |ExtractedText { name, text, kind, .. }| match kind {
        TextKind::Prose => Ok((prose(&text, &progress), name, text)),
        TextKind::Conllu => {
            progress.advance(text.len());
            let (text, parsed) =
                read_conllu(&text).map_err(|error| Failure::new(&name, error.to_string()))?;
            Ok((parsed, name, text))
        }
    };
    let (mut corpus, mut failures) = (Corpus::default(), Vec::new());
    for outcome in documents.into_par_iter().map(parse).collect::<Vec<_>>() {
        match outcome {
            Ok((parsed, name, text)) => corpus.add(name, text, parsed),
            Err(failure) => failures.push(failure),
        }
    }
    (corpus, failures)
}

fn prose(text: &str, progress: &Progress) -> Parsed {
    let parts = runs(text).into_par_iter().map(|run| {
        let part = PARSER.parse_run(&text[run.clone()]);
        progress.advance(run.len());
        (part, run.start)
    });
    let mut whole = Parsed::default();
    for (part, offset) in parts.collect::<Vec<_>>() {
        whole.append(part, offset);
    }
    whole
}

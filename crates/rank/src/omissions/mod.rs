//! The passages that are not a document's own prose, and so are not counted.

mod boilerplate;
mod citations;
mod code;
mod foreign;
mod references;

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use termsift_parse::Token;

use crate::document::ParsedDocument;
use crate::language::Cues;

/// A passage that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omission {
    /// In the document's text.
    pub bytes: Range<usize>,
    pub reason: OmissionReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OmissionReason {
    Excluded,
    References,
    ForeignLanguage,
    Boilerplate,
    Citation,
    Code,
}

impl OmissionReason {
    /// What such a passage is, in lower case.
    pub fn description(self) -> &'static str {
        match self {
            Self::Excluded => "left out by you",
            Self::References => "reference list",
            Self::ForeignLanguage => "another language",
            Self::Boilerplate => "repeated boilerplate",
            Self::Citation => "citation",
            Self::Code => "code",
        }
    }
}

/// For each document, in order and without overlap. Unless `automatic`, only the user's own.
pub(crate) fn find(
    documents: &[Arc<ParsedDocument>],
    cues: &Cues,
    automatic: bool,
) -> Vec<Vec<Omission>> {
    let mut found = vec![Vec::new(); documents.len()];
    let mut add = |reason, passages: Vec<Vec<Range<usize>>>| {
        for (found, passages) in found.iter_mut().zip(passages) {
            found.extend(passages.into_iter().map(|bytes| Omission { bytes, reason }));
        }
    };
    let in_each = |find: &dyn Fn(&ParsedDocument) -> Vec<Range<usize>>| {
        documents.iter().map(|document| find(document)).collect()
    };
    add(OmissionReason::Excluded, in_each(&|document| document.excluded.clone()));
    if automatic {
        add(OmissionReason::References, in_each(&|document| references::find(document, cues)));
        add(OmissionReason::ForeignLanguage, foreign::find(documents, cues));
        add(OmissionReason::Boilerplate, boilerplate::find(documents));
        add(OmissionReason::Citation, in_each(&|document| citations::find(&document.parsed, cues)));
        add(OmissionReason::Code, in_each(&code::find));
    }
    found.iter_mut().zip(documents).for_each(|(found, document)| tidy(found, &document.text));
    found
}

fn tidy(omissions: &mut Vec<Omission>, text: &str) {
    omissions.sort_by_key(|omission| (omission.bytes.start, omission.reason));
    let mut covered = 0;
    omissions.retain_mut(|Omission { bytes, .. }| {
        *bytes =
            text.floor_char_boundary(bytes.start.max(covered))..text.floor_char_boundary(bytes.end);
        covered = covered.max(bytes.end);
        bytes.start < bytes.end
    });
}

/// Whether the token lies in one of the omissions. Those before it are dropped, so ask in order.
pub(crate) fn covers(omissions: &mut &[Omission], token: &Token) -> bool {
    while omissions.first().is_some_and(|first| first.bytes.end <= token.start as usize) {
        omissions.split_off_first();
    }
    omissions.first().is_some_and(|first| first.bytes.start < token.end as usize)
}

fn bytes_of(tokens: &[Token]) -> Range<usize> {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or(0..0, |(first, last)| first.start as usize..last.end as usize)
}

//! A document of a project, as text that has been read from its file.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Which corpus a document belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Domain,
    Contrast,
}

/// Offsets and ranges count bytes of `text`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// No other document of its role has it.
    pub name: String,
    pub role: Role,
    pub text: String,
    /// The text is CoNLL-U, and skips the parser.
    pub parsed: bool,
    /// What the reader had to say about it.
    pub warnings: Vec<String>,
    /// The stretches between white space, which the limit counts.
    pub words: usize,
    /// Equal for documents with the same wording.
    pub fingerprint: String,
    /// The ISO 639-1 code that was detected, if one was.
    pub language: Option<String>,
    /// Where page 1, 2, … starts; empty for a format without pages.
    pub page_starts: Vec<usize>,
    /// What the file marked as inline code.
    pub code: Vec<Range<usize>>,
    /// The passages that the user has left out, in order and apart from one another.
    pub left_out: Vec<Range<usize>>,
    /// Counts the times that documents had been added to the project before this one came.
    pub batch: u32,
    pub translation: Option<Translation>,
}

/// The other side of an aligned document.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translation {
    /// Its own file's name; empty if one file held both sides.
    pub name: String,
    pub language: Option<String>,
    pub text: String,
    /// Empty if the sentences are yet to be aligned.
    pub segments: Vec<SegmentPair>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SegmentPair {
    /// In the document's text.
    pub source: Range<usize>,
    /// In the translation's text.
    pub target: Range<usize>,
}

impl Document {
    /// The bytes of a page, counted from 1.
    pub fn page(&self, number: u32) -> Option<Range<usize>> {
        let start = *self.page_starts.get((number as usize).checked_sub(1)?)?;
        Some(start..self.page_starts.get(number as usize).copied().unwrap_or(self.text.len()))
    }

    /// Whether every offset lies in its text, in order.
    pub(crate) fn is_sound(&self) -> bool {
        let lies_in = |text: &str, range: &Range<usize>| text.get(range.clone()).is_some();
        let is_paired = |translation: &Translation| {
            translation.segments.iter().all(|pair| {
                lies_in(&self.text, &pair.source) && lies_in(&translation.text, &pair.target)
            })
        };
        self.page_starts.is_sorted()
            && self.page_starts.iter().all(|&start| self.text.is_char_boundary(start))
            && self.code.iter().all(|range| lies_in(&self.text, range))
            // They lie in the text that CoNLL-U is rebuilt to, and are only ever compared.
            && self.left_out.iter().flat_map(|range| [range.start, range.end]).is_sorted()
            && self.translation.iter().all(is_paired)
    }
}

/// Each document that has the wording of an earlier one of its role, with that one.
pub fn duplicates<'a>(
    documents: impl IntoIterator<Item = &'a Document>,
) -> Vec<(&'a Document, &'a Document)> {
    let mut first: HashMap<_, &Document> = HashMap::new();
    let pairs = documents
        .into_iter()
        .map(|copy| (copy, *first.entry((copy.role, &copy.fingerprint)).or_insert(copy)));
    pairs.filter(|(copy, original)| !std::ptr::eq(*copy, *original)).collect()
}

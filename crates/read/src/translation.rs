//! The second side of an aligned file.

use crate::language::{name_of, names_of};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use thiserror::Error;

/// The translations of a text's segments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translation {
    /// An ISO 639-1 code, if the text or the file's labels tell it.
    pub language: Option<String>,
    /// The translations in `segments`, with a blank line between them.
    pub text: String,
    /// In the order of both texts.
    pub segments: Vec<SegmentPair>,
    /// How many segments were skipped because a side is missing, a draft, or a copy of the other.
    pub untranslated: usize,
    /// How many were skipped because an earlier pair is the same on both sides.
    pub repeated: usize,
}

/// Where a segment and its translation stand, in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SegmentPair {
    /// In [`ExtractedText::text`](crate::ExtractedText::text).
    pub source: Range<usize>,
    /// In [`Translation::text`].
    pub target: Range<usize>,
}

/// Why a text has no translation. Languages are codes.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Unpaired {
    #[error(
        "the file holds no aligned segments; use TMX, XLIFF, PO or a table with a column for each language"
    )]
    NotAligned,
    #[error("the file has only one language: none of its segments is translated")]
    OneLanguage,
    /// Read it again with [`ReadOptions::target`](crate::ReadOptions::target). The side that was read is first.
    #[error("the file has more than two languages; choose two of: {}", names_of(.0))]
    SeveralLanguages(Vec<String>),
    #[error("the file has no translation into {}; it has {}", name_of(wanted), names_of(found))]
    NoSuchLanguage { wanted: String, found: Vec<String> },
    #[error(
        "the side labelled {} looks like {}; the file's languages are swapped or mislabelled",
        name_of(labelled),
        name_of(detected)
    )]
    Mislabelled { labelled: String, detected: String },
}

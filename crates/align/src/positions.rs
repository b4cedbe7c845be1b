//! The ways of pointing into a side's text.

use std::ops::Range;

/// Segments are numbered through all documents, alike on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SegmentId(pub(crate) u32);

impl SegmentId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some bytes of one of a side's documents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its index among the texts that the side was made of.
    pub document: usize,
    pub bytes: Range<usize>,
}

/// Neighbouring tokens of one segment. They stand for every phrase with the same keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub(crate) start: u32,
    pub(crate) length: u32,
}

impl Phrase {
    pub(crate) fn positions(self) -> Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

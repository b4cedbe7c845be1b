//! One language's segments, as a row of keys in which any phrase can be found.

use std::ops::Range;

use termsift_parse::{Parsed, Tag};

use crate::positions::{Phrase, Place, SegmentId};
use crate::units::{Meanings, Units};
use crate::vocabulary::Vocabulary;

/// The most tokens in an equivalent.
pub(crate) const MAX_TOKENS: usize = 10;
/// Follows each segment, so that no phrase runs into the next.
const END: u32 = u32::MAX;

/// A parsed document, and the bytes of its segments in reading order.
#[derive(Clone, Copy)]
pub struct SegmentedText<'a> {
    pub parsed: &'a Parsed,
    pub segments: &'a [Range<usize>],
}

#[derive(Clone, Copy)]
pub(crate) struct Token {
    start: u32,
    end: u32,
    pub segment: SegmentId,
    pub tag: Tag,
}

pub struct Side {
    /// `keys` and `tokens` have an entry for each position.
    keys: Vec<u32>,
    pub(crate) tokens: Vec<Token>,
    /// The positions of each segment.
    pub(crate) segments: Vec<Range<u32>>,
    /// The position at which each document starts, and then the end.
    documents: Vec<u32>,
    /// The positions of content words, sorted by the keys that start there.
    suffixes: Vec<u32>,
    pub(crate) units: Units,
}

/// Function words are left out of the alignment, since languages use them so differently.
pub(crate) fn is_content(tag: Tag) -> bool {
    matches!(tag, Tag::Noun | Tag::Propn | Tag::Adj | Tag::Verb | Tag::Adv | Tag::Num | Tag::X)
}

impl Side {
    pub fn new(texts: &[SegmentedText], meanings: Meanings) -> Self {
        let mut side = Self {
            keys: Vec::new(),
            tokens: Vec::new(),
            segments: Vec::new(),
            documents: vec![0],
            suffixes: Vec::new(),
            units: Units::default(),
        };
        let mut vocabulary = Vocabulary::new(texts.iter().map(|text| text.parsed));
        for text in texts {
            side.add(text, &mut vocabulary, meanings);
        }
        let mut suffixes: Vec<u32> = (0..side.keys.len() as u32)
            .filter(|&at| is_content(side.tokens[at as usize].tag))
            .collect();
        suffixes.sort_unstable_by_key(|&at| side.keys_from(at, MAX_TOKENS));
        side.suffixes = suffixes;
        side
    }

    fn add(
        &mut self,
        &SegmentedText { parsed, segments }: &SegmentedText,
        vocabulary: &mut Vocabulary,
        meanings: Meanings,
    ) {
        for bytes in segments {
            let (segment, first) = (SegmentId(self.segments.len() as u32), self.keys.len() as u32);
            let from = parsed.tokens.partition_point(|token| (token.start as usize) < bytes.start);
            let inside = parsed.tokens[from..].iter();
            for token in inside.take_while(|token| token.end as usize <= bytes.end) {
                let lemma = parsed.lemma(token).to_lowercase();
                if is_content(token.tag) {
                    self.units.add(
                        self.keys.len() as u32,
                        &lemma,
                        parsed.compound_parts(token),
                        meanings,
                    );
                }
                self.keys.push(vocabulary.key(parsed, token));
                let (start, end, tag) = (token.start, token.end, token.tag);
                self.tokens.push(Token { start, end, segment, tag });
            }
            self.segments.push(first..self.keys.len() as u32);
            self.units.end_segment();
            let end = bytes.end as u32;
            self.keys.push(END);
            self.tokens.push(Token { start: end, end, segment, tag: Tag::Punct });
        }
        self.documents.push(self.keys.len() as u32);
    }

    fn keys_from(&self, start: u32, length: usize) -> &[u32] {
        let rest = &self.keys[start as usize..];
        &rest[..length.min(rest.len())]
    }

    pub(crate) fn keys(&self, phrase: Phrase) -> &[u32] {
        &self.keys[phrase.positions()]
    }

    /// The tokens at a place, if one segment holds them all.
    pub fn phrase_at(&self, Place { document, bytes }: &Place) -> Option<Phrase> {
        let (first, last) = (*self.documents.get(*document)?, *self.documents.get(document + 1)?);
        let tokens = &self.tokens[first as usize..last as usize];
        let from = tokens.partition_point(|token| token.end as usize <= bytes.start);
        let to = tokens.partition_point(|token| (token.start as usize) < bytes.end);
        let length = to.checked_sub(from).filter(|&length| length > 0)?;
        let phrase = Phrase { start: first + from as u32, length: length as u32 };
        (!self.keys(phrase).contains(&END)).then_some(phrase)
    }

    pub fn place(&self, phrase: Phrase) -> Place {
        let tokens = &self.tokens[phrase.positions()];
        Place {
            document: self.documents.partition_point(|&start| start <= phrase.start) - 1,
            bytes: tokens[0].start as usize..tokens[tokens.len() - 1].end as usize,
        }
    }

    pub fn segment(&self, phrase: Phrase) -> SegmentId {
        self.tokens[phrase.start as usize].segment
    }

    fn starts(&self, phrase: Phrase) -> &[u32] {
        let keys = self.keys(phrase);
        let here = |&at: &u32| self.keys_from(at, keys.len());
        let rest = &self.suffixes[self.suffixes.partition_point(|at| here(at) < keys)..];
        &rest[..rest.partition_point(|at| here(at) == keys)]
    }

    pub(crate) fn frequency(&self, phrase: Phrase) -> usize {
        self.starts(phrase).len()
    }

    /// Every occurrence of a phrase, in one order whichever of them is given.
    /// One that starts with a function word is not indexed, and stands alone.
    pub fn occurrences(&self, phrase: Phrase) -> impl Iterator<Item = Phrase> {
        let starts = self.starts(phrase);
        let all = starts.iter().map(move |&start| Phrase { start, ..phrase });
        all.chain(starts.is_empty().then_some(phrase))
    }

    /// The occurrences of a phrase in one segment.
    pub fn occurrences_in(
        &self,
        segment: SegmentId,
        phrase: Phrase,
    ) -> impl Iterator<Item = Phrase> {
        let (keys, positions) = (self.keys(phrase), self.segments.get(segment.index()));
        let starts = positions.cloned().unwrap_or_default().filter(move |&start| {
            self.keys[start as usize] == keys[0] && self.keys_from(start, keys.len()) == keys
        });
        starts.map(move |start| Phrase { start, ..phrase })
    }

    /// The bytes in its content words.
    pub(crate) fn letters(&self, phrase: Phrase) -> u32 {
        let words = self.tokens[phrase.positions()].iter().filter(|token| is_content(token.tag));
        words.map(|token| token.end - token.start).sum()
    }
}

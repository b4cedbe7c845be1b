//! A corpus as one row of keys, in which any sequence can be found and counted.

mod build;
mod capitals;
mod classify;
mod forms;
mod shape;
mod suffixes;
mod vocabulary;
mod written;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use termsift_parse::{Relation, Tag};

use crate::document::{ParsedDocument, Size};
pub(crate) use crate::ids::{Key, Position};
use crate::language::{Classes, Language};
use crate::omissions::Omission;
pub use forms::Form;
pub(crate) use shape::Shape;
use suffixes::Suffixes;
pub(crate) use vocabulary::Vocabulary;
pub use written::plain;

/// Follows each sentence, so that no sequence runs into the next.
pub(crate) const END: Key = Key::new(u32::MAX as usize);
/// Stands for a word that the text lacks.
pub(crate) const UNKNOWN: Key = Key::new(u32::MAX as usize - 1);
/// The most words in a phrase or a candidate.
pub(crate) const MAX_WORDS: usize = 10;

/// How often a word or a phrase occurs in a corpus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// Its places.
    pub f: u32,
    /// The documents with such a place.
    pub df: u32,
}

/// What is known of a token besides its key.
#[derive(Clone, Copy)]
pub(crate) struct Word {
    /// Index in [`Text::spellings`].
    pub form: u32,
    pub sentence: u32,
    pub classes: Classes,
    /// Position in the sentence of the token that it depends on, from 1; 0 for a root.
    pub parent: u16,
    /// Steps to the root.
    pub depth: u16,
    pub tag: Tag,
    pub relation: Relation,
    pub shape: Shape,
    /// Whether the text has no space before it.
    pub glued: bool,
}

impl Word {
    pub(crate) fn is(&self, classes: Classes) -> bool {
        self.classes.has_any(classes)
    }

    /// Whether a reader could take it for a word of a term.
    pub(crate) fn is_word(&self) -> bool {
        matches!(self.shape, Shape::Plain | Shape::Hyphenated | Shape::Letter)
    }

    pub(crate) fn is_noun(&self) -> bool {
        matches!(self.tag, Tag::Noun | Tag::Propn)
    }

    pub(crate) fn is_preposition(&self) -> bool {
        self.tag == Tag::Adp && self.shape == Shape::Plain
    }

    /// Whether it can stand between two phrases that merge.
    pub(crate) fn is_link(&self) -> bool {
        self.is(Classes::LINKING)
    }
}

pub(crate) struct Sentence {
    /// Its positions in the text, without the [`END`] that follows.
    pub span: Range<u32>,
    pub document: u32,
    /// Index of its first token in the document's parse.
    pub first_token: u32,
}

impl Sentence {
    pub(crate) fn positions(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }
}

/// `keys` and `words` have an item for each [`Position`].
pub(crate) struct Text {
    pub language: Arc<Language>,
    pub leave_out: bool,
    /// For each document.
    pub omissions: Vec<Vec<Omission>>,
    pub documents: Vec<Arc<ParsedDocument>>,
    /// Without what is left out.
    pub size: Size,
    pub sentences: Vec<Sentence>,
    pub keys: Vec<Key>,
    pub words: Vec<Word>,
    pub vocabulary: Vocabulary,
    /// Every written form of a token.
    pub spellings: Vec<Box<str>>,
    /// For each key.
    pub word_counts: Vec<Count>,
    /// For each key, the sentences that hold it.
    pub word_pages: Vec<u32>,
    suffixes: Suffixes,
    readings: OnceLock<written::Readings>,
}

impl Text {
    /// Where the keys stand in sequence, in no useful order.
    pub(crate) fn places(&self, keys: &[Key]) -> &[Position] {
        self.places_in(self.find(keys))
    }

    /// A handle for [`Text::places_in`]. With their number, it tells any keys from all others.
    pub(crate) fn find(&self, keys: &[Key]) -> Range<u32> {
        self.suffixes.find(&self.keys, keys)
    }

    pub(crate) fn places_in(&self, found: Range<u32>) -> &[Position] {
        self.suffixes.places(found)
    }

    pub(crate) fn sentence_at(&self, place: Position) -> &Sentence {
        &self.sentences[self.words[place].sentence as usize]
    }

    pub(crate) fn count(&self, keys: &[Key]) -> Count {
        match keys {
            [key] => self.word_counts.get(key.index()).copied().unwrap_or_default(),
            _ => self.count_at(self.places(keys)),
        }
    }

    pub(crate) fn count_at(&self, places: &[Position]) -> Count {
        let df = distinct(places, |place| self.sentence_at(place).document);
        Count { f: places.len() as u32, df }
    }

    /// The sentences that hold the keys: the built-in page count.
    pub(crate) fn pages(&self, keys: &[Key]) -> u32 {
        match keys {
            [key] => self.word_pages.get(key.index()).copied().unwrap_or_default(),
            _ => self.pages_at(self.places(keys)),
        }
    }

    pub(crate) fn pages_at(&self, places: &[Position]) -> u32 {
        distinct(places, |place| self.words[place].sentence)
    }

    /// The sentences that hold both sequences.
    pub(crate) fn joint_pages(&self, a: &[Key], b: &[Key]) -> u32 {
        let (at_a, at_b) = (self.places(a), self.places(b));
        let (rarer, other) = if at_a.len() <= at_b.len() { (at_a, b) } else { (at_b, a) };
        let holds_other = |place: &Position| {
            let sentence = &self.keys[self.sentence_at(*place).positions()];
            sentence.windows(other.len()).any(|keys| keys[0] == other[0] && keys == other)
        };
        self.pages_at(&rarer.iter().copied().filter(holds_other).collect::<Vec<_>>())
    }

    /// The words that a closed compound is made of, its head last; none for any other word.
    pub(crate) fn compound_parts(&self, key: Key) -> impl Iterator<Item = &str> {
        let parts = |&place: &Position| {
            let (document, tokens) = self.tokens_at(place);
            document.parsed.compound_parts(&tokens[0])
        };
        // The split depends on the words around, so the choice must not depend on the documents' order.
        let places = self.places(&[key]).iter().filter(|&place| parts(place).next().is_some());
        places.min_by(|a, b| parts(a).cmp(parts(b))).into_iter().flat_map(parts)
    }

    /// The keys with spaces between.
    pub(crate) fn key_text(&self, keys: &[Key]) -> String {
        keys.iter().map(|&key| self.vocabulary.shown(key)).collect::<Vec<_>>().join(" ")
    }
}

fn distinct(places: &[Position], group_of: impl Fn(Position) -> u32) -> u32 {
    if places.len() < 2 {
        return places.len() as u32;
    }
    let mut groups: Vec<u32> = places.iter().map(|&place| group_of(place)).collect();
    groups.sort_unstable();
    groups.dedup();
    groups.len() as u32
}

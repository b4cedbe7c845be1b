//! What is aligned: content words, with compounds taken apart.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::positions::{Phrase, SegmentId};
use crate::spelling::Spelling;

/// Gives a lemma, in lower case, its direction on axes that all languages share.
pub type Meanings<'a> = &'a dyn Fn(&str) -> Option<Vec<f32>>;

/// An index in [`Units::words`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WordId(pub u32);

impl WordId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) struct Word {
    pub spelling: Spelling,
    /// Of length 1, or empty.
    pub meaning: Vec<f32>,
    pub frequency: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Unit {
    pub word: WordId,
    /// The position of the token that it is, or is a part of.
    pub position: u32,
}

#[derive(Default)]
pub(crate) struct Units {
    pub words: Vec<Word>,
    pub all: Vec<Unit>,
    /// For each segment, the index in `all` just past its last unit.
    ends: Vec<u32>,
    by_spelling: FxHashMap<String, WordId>,
    by_lemma: FxHashMap<String, Vec<WordId>>,
}

impl Units {
    /// `parts` are those of a closed compound, or none.
    pub(crate) fn add<'a>(
        &mut self,
        position: u32,
        lemma: &'a str,
        parts: impl Iterator<Item = &'a str>,
        meanings: Meanings,
    ) {
        if !self.by_lemma.contains_key(lemma) {
            let mut parts: Vec<&str> = parts.collect();
            if parts.is_empty() {
                parts.push(lemma);
            }
            let pieces = parts
                .iter()
                .flat_map(|part| part.split(['-', '/']))
                .filter(|piece| !piece.is_empty());
            let words = pieces.map(|piece| self.word(piece.into(), meanings)).collect();
            self.by_lemma.insert(lemma.into(), words);
        }
        for &word in &self.by_lemma[lemma] {
            self.words[word.index()].frequency += 1;
            self.all.push(Unit { word, position });
        }
    }

    fn word(&mut self, written: String, meanings: Meanings) -> WordId {
        *self.by_spelling.entry(written).or_insert_with_key(|written| {
            let mut meaning = meanings(written).unwrap_or_default();
            let length = meaning.iter().map(|x| x * x).sum::<f32>().sqrt();
            meaning.iter_mut().for_each(|x| *x /= length.max(f32::MIN_POSITIVE));
            self.words.push(Word { spelling: Spelling::new(written), meaning, frequency: 0 });
            WordId(self.words.len() as u32 - 1)
        })
    }

    pub(crate) fn end_segment(&mut self) {
        self.ends.push(self.all.len() as u32);
    }

    pub(crate) fn of(&self, segment: SegmentId) -> &[Unit] {
        let start = segment.index().checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.all[start as usize..self.ends[segment.index()] as usize]
    }

    /// The word's share of all units.
    pub(crate) fn share(&self, word: WordId) -> f32 {
        self.words[word.index()].frequency as f32 / self.all.len() as f32
    }
}

/// Which of a segment's units belong to a phrase.
pub(crate) fn within(units: &[Unit], phrase: Phrase) -> Range<usize> {
    let before = |position| units.partition_point(|unit| unit.position < position);
    before(phrase.start)..before(phrase.start + phrase.length)
}

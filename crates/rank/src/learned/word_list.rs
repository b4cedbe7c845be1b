//! A language's common words: how frequent each is, and roughly what it means.

use super::meaning::{AXES, Meaning, add, unit};
use crate::text::Vocabulary;

pub struct WordList {
    pub(super) words: Vocabulary,
    /// Tenths of the Zipf scale: log of the uses in a billion words.
    pub(super) frequencies: Vec<u8>,
    /// Each from −7 to 7.
    pub(super) points: Vec<[i8; AXES]>,
}

impl WordList {
    /// From words in sorted order, each with its frequency and its meaning.
    pub fn new(words: &[(&str, u8, [i8; AXES])]) -> Self {
        Self {
            words: Vocabulary::from_sorted(words.iter().map(|word| word.0)),
            frequencies: words.iter().map(|word| word.1).collect(),
            points: words.iter().map(|word| word.2).collect(),
        }
    }

    pub(super) fn zipf(&self, word: &str) -> Option<f64> {
        Some(f64::from(self.frequencies[self.words.key(word)?]) / 10.0)
    }

    /// A direction, from the listed parts of the word.
    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        let mut sum = [0.0; AXES];
        for key in word.split(['-', '/']).filter_map(|part| self.words.key(part)) {
            add(&mut sum, &self.points[key].map(f32::from), 1.0);
        }
        unit(sum)
    }
}

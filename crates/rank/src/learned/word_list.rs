//! A language's common words: how frequent each is, and roughly what it means.

use std::borrow::Cow;
use std::sync::OnceLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use super::meaning::{AXES, Meaning};
use crate::text::{Key, Vocabulary};

/// A meaning in whole numbers, each from −7 to 7.
pub type Point = [i8; AXES];

#[derive(Clone, Copy)]
pub struct ListedWord<'a> {
    /// With its case folded.
    pub word: &'a str,
    /// Tenths of the Zipf scale, which is the log of the uses in a billion words.
    pub frequency: u8,
    /// `None` if it shares the meaning of a word with its stem, or has none.
    pub point: Option<Point>,
}

pub struct WordList {
    language: String,
    stemmer: Option<Stemmer>,
    words: Vocabulary,
    /// For each word: its frequency, and its number among the points.
    entries: Vec<(u8, Option<u32>)>,
    points: Vec<Point>,
    /// For each stem, the commonest word that has a point.
    by_stem: OnceLock<FxHashMap<Box<str>, Key>>,
}

impl WordList {
    /// An empty list, for the language with this ISO 639 code.
    pub fn new(language: &str) -> Self {
        Self {
            language: language.into(),
            stemmer: stemmer(language),
            words: Vocabulary::from_sorted([]),
            entries: Vec::new(),
            points: Vec::new(),
            by_stem: OnceLock::new(),
        }
    }

    /// Adds a word that sorts after all the others.
    pub fn push(&mut self, ListedWord { word, frequency, point }: ListedWord) {
        self.words.push(word);
        self.entries.push((frequency, point.map(|_| self.points.len() as u32)));
        self.points.extend(point);
        self.by_stem.take();
    }

    /// Its language's ISO 639 code.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// What a word in lower case means. One that is not listed is known by its stem, or by the
    /// pieces between its hyphens.
    pub fn meaning(&self, word: &str) -> Option<Meaning> {
        let pieces = word.split(['-', '/']).filter_map(|piece| self.piece_meaning(&folded(piece)));
        Meaning::mean(pieces)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = ListedWord<'_>> {
        self.words.words().zip(&self.entries).map(|(word, &(frequency, point))| ListedWord {
            word,
            frequency,
            point: point.map(|point| self.points[point as usize]),
        })
    }

    pub(super) fn zipf(&self, word: &str) -> Option<f32> {
        Some(f32::from(self.entries[self.words.key(&folded(word))?].0) / 10.0)
    }

    pub(super) fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        self.stemmer.as_ref().map_or(word.into(), |stemmer| stemmer.stem(word))
    }

    fn piece_meaning(&self, word: &str) -> Option<Meaning> {
        let point = |key: Key| self.entries[key].1;
        let of_stem = || point(*self.by_stem().get(&*self.stem(word))?);
        let point = self.words.key(word).and_then(point).or_else(of_stem)?;
        Meaning::towards(self.points[point as usize].map(f32::from))
    }

    fn by_stem(&self) -> &FxHashMap<Box<str>, Key> {
        self.by_stem.get_or_init(|| {
            let mut by_stem = FxHashMap::default();
            for key in self.words.keys().filter(|&key| self.entries[key].1.is_some()) {
                let best = by_stem.entry(self.stem(self.words.word(key)).into()).or_insert(key);
                if self.entries[key].0 > self.entries[*best].0 {
                    *best = key;
                }
            }
            by_stem
        })
    }
}

/// The list is case-folded, and this is the one letter that folding changes in lower case text.
fn folded(word: &str) -> Cow<'_, str> {
    if word.contains('ß') { word.replace('ß', "ss").into() } else { word.into() }
}

/// Each call names its algorithm, so that the page links none of the others.
fn stemmer(language: &str) -> Option<Stemmer> {
    Some(match language {
        "da" => Stemmer::create(Algorithm::Danish),
        "de" => Stemmer::create(Algorithm::German),
        "en" => Stemmer::create(Algorithm::English),
        "es" => Stemmer::create(Algorithm::Spanish),
        "fi" => Stemmer::create(Algorithm::Finnish),
        "fr" => Stemmer::create(Algorithm::French),
        "it" => Stemmer::create(Algorithm::Italian),
        "nb" | "no" => Stemmer::create(Algorithm::Norwegian),
        "nl" => Stemmer::create(Algorithm::Dutch),
        "pt" => Stemmer::create(Algorithm::Portuguese),
        "sv" => Stemmer::create(Algorithm::Swedish),
        _ => return None,
    })
}

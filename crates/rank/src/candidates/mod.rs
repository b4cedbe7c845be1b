//! The candidate set TC, and what the domain corpus alone says about each candidate.

mod context;
mod holders;
mod nested;
mod wide;

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::lists::Lists;
use crate::phrases::head;
use crate::text::{Count, Key, MAX_WORDS, Shape, Text, Word};
pub(crate) use context::ContextWord;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CandidateSet {
    /// The phrases left after merging, as in the papers.
    #[default]
    Maximal,
    /// Those, and their stretches that end in a noun.
    Nested,
    /// Those, and participles, possessive names, prepositional pairs and other single words.
    Wide,
}

/// One candidate.
pub(crate) struct Entry {
    /// One of its places.
    place: u32,
    found: Range<u32>,
    length: u8,
    head: u8,
    /// A bit for each of its words that is a linking word.
    links: u16,
    pub count: Count,
}

/// Candidates are numbered by falling frequency, then by key.
pub(crate) struct Candidates {
    pub text: Arc<Text>,
    pub entries: Vec<Entry>,
    numbers: FxHashMap<(u32, u8), u32>,
    terms: OnceLock<Vec<Box<str>>>,
    word_forms: Vec<OnceLock<Box<str>>>,
    contexts: OnceLock<Lists<ContextWord>>,
    holders: OnceLock<Lists<u32>>,
}

impl Candidates {
    pub(crate) fn new(text: Arc<Text>, units: &[Range<u32>], set: CandidateSet) -> Self {
        let mut entries = gather(&text, units, set);
        if set != CandidateSet::Wide {
            entries.retain(|entry| entry.length > 1 || is_mostly_noun(&text, entry));
        }
        // The suffix array is in the order of the keys.
        entries.sort_unstable_by_key(|entry| {
            (Reverse(entry.count.f), entry.found.start, entry.length)
        });
        Self {
            numbers: entries
                .iter()
                .map(|entry| (entry.found.start, entry.length))
                .zip(0..)
                .collect(),
            word_forms: vec![OnceLock::new(); text.vocabulary.len()],
            terms: OnceLock::new(),
            contexts: OnceLock::new(),
            holders: OnceLock::new(),
            text,
            entries,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The candidate with these keys.
    pub(crate) fn number(&self, keys: &[Key]) -> Option<usize> {
        let found = Some(self.text.find(keys)).filter(|found| !found.is_empty())?;
        self.numbers.get(&(found.start, keys.len() as u8)).map(|&number| number as usize)
    }

    pub(crate) fn keys(&self, a: usize) -> &[Key] {
        let entry = &self.entries[a];
        &self.text.keys[entry.place as usize..][..entry.length.into()]
    }

    /// |a|, its number of words.
    pub(crate) fn length(&self, a: usize) -> usize {
        self.entries[a].length.into()
    }

    pub(crate) fn places(&self, a: usize) -> &[u32] {
        self.text.places_in(self.entries[a].found.clone())
    }

    pub(crate) fn head(&self, a: usize) -> Key {
        self.keys(a)[usize::from(self.entries[a].head)]
    }

    /// Its words other than the head and the linking words.
    pub(crate) fn modifiers(&self, a: usize) -> impl Iterator<Item = Key> {
        let skipped = self.entries[a].links | 1 << self.entries[a].head;
        let keys = self.keys(a).iter().enumerate();
        keys.filter(move |(index, _)| skipped >> index & 1 == 0).map(|(_, &key)| key)
    }

    /// The form by which it is shown.
    pub(crate) fn term(&self, a: usize) -> &str {
        let term =
            |a| self.text.usual_form(self.places(a), self.length(a)).unwrap_or_default().into();
        &self.terms.get_or_init(|| (0..self.len()).map(term).collect())[a]
    }

    /// The form by which any single word is shown.
    pub(crate) fn word_form(&self, key: Key) -> &str {
        let usual = || self.text.usual_form(self.text.places(&[key]), 1).unwrap_or_default().into();
        self.word_forms[key as usize].get_or_init(usual)
    }

    /// C_a, in the order of the keys.
    pub(crate) fn context(&self, a: usize) -> &[ContextWord] {
        let places = || (0..self.len()).map(|a| (self.places(a), self.length(a)));
        &self.contexts.get_or_init(|| context::contexts(&self.text, places()))[a]
    }

    /// The longer candidates that contain it, the most frequent first.
    pub(crate) fn holders(&self, a: usize) -> &[u32] {
        let all =
            || holders::holders((0..self.len()).map(|a| self.keys(a)), |keys| self.number(keys));
        &self.holders.get_or_init(all)[a]
    }
}

/// What the meetings with one key sequence said about it.
#[derive(Default)]
struct Votes {
    place: u32,
    heads: [u32; MAX_WORDS],
    links: u16,
}

fn gather(text: &Text, mut units: &[Range<u32>], set: CandidateSet) -> Vec<Entry> {
    let mut met: FxHashMap<&[Key], Votes> = FxHashMap::default();
    let mut spans: Vec<Range<usize>> = Vec::new();
    for sentence in &text.sentences {
        let (words, start) = (&text.words[sentence.positions()], sentence.span.start as usize);
        let here = units.iter().take_while(|unit| unit.start < sentence.span.end).count();
        spans.clear();
        spans.extend(
            units[..here].iter().map(|unit| unit.start as usize - start..unit.end as usize - start),
        );
        units = &units[here..];
        if set != CandidateSet::Maximal {
            nested::add_stretches(words, &mut spans);
        }
        if set == CandidateSet::Wide {
            wide::add_spans(words, &text.spellings, &mut spans);
            spans.sort_unstable_by_key(|span| (span.start, span.end));
            spans.dedup();
        }
        for span in spans.iter().filter(|span| could_be_term(text, &words[span.start..span.end])) {
            let votes = met.entry(&text.keys[start + span.start..start + span.end]).or_default();
            let words = &words[span.clone()];
            votes.place = (start + span.start) as u32;
            votes.heads[head(words)] += 1;
            votes.links |=
                words.iter().rfold(0, |links, word| links << 1 | u16::from(word.is_link()));
        }
    }
    let entry = |(keys, Votes { place, heads, links }): (&[Key], Votes)| {
        let found = text.find(keys);
        // Of equal maxima this gives the last, so a tie goes to the rightmost head.
        let head = (0..keys.len()).max_by_key(|&index| heads[index]).unwrap_or_default() as u8;
        let count = text.count_at(text.places_in(found.clone()));
        Entry { place, found, length: keys.len() as u8, head, links, count }
    };
    met.into_iter().map(entry).collect()
}

/// A lone letter needs a full word beside it, as in "vitamin C", or must be a capital before a
/// short one, as in "X ray". Otherwise it is a variable, as in "sin x", or the label of a list.
fn could_be_term(text: &Text, words: &[Word]) -> bool {
    let form = |word: &Word| &*text.spellings[word.form as usize];
    let is_full = |word: &Word| form(word).chars().count() > 3;
    let has_letter = words.iter().any(|word| word.shape == Shape::Letter);
    let is_lettered = || match words {
        [letter, noun] => {
            form(letter).starts_with(|first: char| first.is_ascii_uppercase())
                && form(noun).bytes().filter(u8::is_ascii_lowercase).count() == 3
        }
        _ => false,
    };
    words.len() <= MAX_WORDS && (!has_letter || words.iter().any(is_full) || is_lettered())
}

fn is_mostly_noun(text: &Text, entry: &Entry) -> bool {
    let places = text.places_in(entry.found.clone());
    2 * places.iter().filter(|&&place| text.words[place as usize].is_noun()).count() >= places.len()
}

//! The candidate set TC, and what the domain corpus alone says about each candidate.

mod agreement;
mod context;
mod headword;
mod holders;
mod spans;

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use termsift_parse::Tag;

use crate::ids::CandidateId;
use crate::language::Classes;
use crate::lists::Lists;
use crate::phrases::head;
use crate::text::{Count, Key, MAX_WORDS, Position, Text, Word};
pub(crate) use context::ContextWord;
pub use headword::PartOfSpeech;
use spans::SpanFinder;

/// Bounds memory where words alone do not: in a list of nouns, each word starts ten candidates.
pub const MAX_CANDIDATES: usize = 2_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CandidateSet {
    /// The phrases left after merging, as in the papers.
    #[default]
    Maximal,
    /// Those, and the shorter phrases inside them.
    Nested,
    /// Those, and all else that the language's patterns allow.
    Wide,
}

/// What is kept of one candidate.
struct Record {
    /// One of its places.
    place: Position,
    found: Range<u32>,
    length: u8,
    head: u8,
    /// A bit for each of its words that is a linking word.
    links: u16,
    count: Count,
}

/// Candidates are numbered by falling frequency, then by key.
pub(crate) struct Candidates {
    pub text: Arc<Text>,
    records: Vec<Record>,
    numbers: FxHashMap<(u32, u8), CandidateId>,
    terms: OnceLock<Vec<Box<str>>>,
    /// These three for each key.
    usages: Vec<OnceLock<headword::Usage>>,
    word_forms: Vec<OnceLock<Box<str>>>,
    families: Vec<OnceLock<Option<Box<str>>>>,
    contexts: OnceLock<Lists<ContextWord>>,
    holders: OnceLock<Lists<CandidateId>>,
}

impl Candidates {
    /// `None` if there are more than [`MAX_CANDIDATES`].
    pub(crate) fn new(text: Arc<Text>, units: &[Range<u32>], set: CandidateSet) -> Option<Self> {
        let mut records = gather(&text, units, set)?;
        if set != CandidateSet::Wide {
            records.retain(|record| record.length > 1 || is_mostly_noun(&text, record));
        }
        // The suffix array is in the order of the keys.
        records.sort_unstable_by_key(|record| {
            (Reverse(record.count.f), record.found.start, record.length)
        });
        Some(Self {
            numbers: records
                .iter()
                .map(|record| (record.found.start, record.length))
                .zip(CandidateId::all(records.len()))
                .collect(),
            word_forms: vec![OnceLock::new(); text.vocabulary.len()],
            usages: vec![OnceLock::new(); text.vocabulary.len()],
            families: vec![OnceLock::new(); text.vocabulary.len()],
            terms: OnceLock::new(),
            contexts: OnceLock::new(),
            holders: OnceLock::new(),
            text,
            records,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.records.len()
    }

    pub(crate) fn ids(
        &self,
    ) -> impl ExactSizeIterator<Item = CandidateId> + DoubleEndedIterator + Clone + use<> {
        CandidateId::all(self.len())
    }

    /// In the domain corpus.
    pub(crate) fn count(&self, a: CandidateId) -> Count {
        self.records[a].count
    }

    /// The candidate with these keys.
    pub(crate) fn number(&self, keys: &[Key]) -> Option<CandidateId> {
        let found = Some(self.text.find(keys)).filter(|found| !found.is_empty())?;
        self.numbers.get(&(found.start, keys.len() as u8)).copied()
    }

    pub(crate) fn keys(&self, a: CandidateId) -> &[Key] {
        let record = &self.records[a];
        &self.text.keys[record.place.span(record.length.into())]
    }

    /// |a|, its number of words.
    pub(crate) fn length(&self, a: CandidateId) -> usize {
        self.records[a].length.into()
    }

    pub(crate) fn places(&self, a: CandidateId) -> &[Position] {
        self.text.places_in(self.records[a].found.clone())
    }

    pub(crate) fn head(&self, a: CandidateId) -> Key {
        self.keys(a)[self.head_index(a)]
    }

    /// Its head, or the last part of that if it is a closed compound.
    pub(crate) fn family(&self, a: CandidateId) -> &str {
        let head = self.head(a);
        let last_part = || self.text.compound_parts(head).last().map(Box::from);
        self.families[head]
            .get_or_init(last_part)
            .as_deref()
            .unwrap_or(self.text.vocabulary.word(head))
    }

    /// Which of its words is the head.
    pub(crate) fn head_index(&self, a: CandidateId) -> usize {
        self.records[a].head.into()
    }

    /// Its words other than the head and the linking words.
    pub(crate) fn modifiers(&self, a: CandidateId) -> impl Iterator<Item = Key> {
        let skipped = self.records[a].links | 1 << self.records[a].head;
        let keys = self.keys(a).iter().enumerate();
        keys.filter(move |(index, _)| skipped >> index & 1 == 0).map(|(_, &key)| key)
    }

    /// The form by which it is shown.
    pub(crate) fn term(&self, a: CandidateId) -> &str {
        let term =
            |a| self.text.usual_form(self.places(a), self.length(a)).unwrap_or_default().into();
        &self.terms.get_or_init(|| self.ids().map(term).collect())[a]
    }

    /// The form by which any single word is shown.
    pub(crate) fn word_form(&self, key: Key) -> &str {
        let usual = || self.text.usual_form(self.text.places(&[key]), 1).unwrap_or_default().into();
        self.word_forms[key].get_or_init(usual)
    }

    /// C_a, in the order of the keys.
    pub(crate) fn context(&self, a: CandidateId) -> &[ContextWord] {
        let places = || self.ids().map(|a| (self.places(a), self.length(a)));
        &self.contexts.get_or_init(|| context::contexts(&self.text, places()))[a]
    }

    /// The longer candidates that contain it, the most frequent first.
    pub(crate) fn holders(&self, a: CandidateId) -> &[CandidateId] {
        let all = || holders::holders(self.ids().map(|a| self.keys(a)), |keys| self.number(keys));
        &self.holders.get_or_init(all)[a]
    }
}

/// What the meetings with one key sequence said about it.
struct Votes {
    place: Position,
    heads: [u32; MAX_WORDS],
    links: u16,
}

fn gather(text: &Text, mut units: &[Range<u32>], set: CandidateSet) -> Option<Vec<Record>> {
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
        let keys = &text.keys[sentence.positions()];
        SpanFinder { text, words, keys }.complete(set, &mut spans);

        for span in &spans {
            let votes = met.entry(&keys[span.clone()]).or_insert(Votes {
                place: Position::new(start + span.start),
                heads: [0; MAX_WORDS],
                links: 0,
            });
            let words = &words[span.clone()];

            votes.heads[head(words, text.language.patterns.head)] += 1;
            votes.links |=
                words.iter().rfold(0, |links, word| links << 1 | u16::from(only_links(word)));
        }
        if met.len() > MAX_CANDIDATES {
            return None;
        }
    }
    let record = |(keys, Votes { place, heads, links }): (&[Key], Votes)| {
        let found = text.find(keys);
        // Of equal maxima this gives the last, so a tie goes to the rightmost head.
        let head = (0..keys.len()).max_by_key(|&index| heads[index]).unwrap_or_default() as u8;
        let count = text.count_at(text.places_in(found.clone()));
        Record { place, found, length: keys.len() as u8, head, links, count }
    };
    Some(met.into_iter().map(record).collect())
}

/// Whether the word only holds the others together, and so is no modifier.
fn only_links(word: &Word) -> bool {
    let is_grammatical = matches!(word.tag, Tag::Det | Tag::Part | Tag::Aux | Tag::Cconj);
    word.is_link()
        || word.tag == Tag::Punct
        || (is_grammatical && !word.is(Classes::HYPHENATED | Classes::LABEL))
}

fn is_mostly_noun(text: &Text, record: &Record) -> bool {
    let places = text.places_in(record.found.clone());
    2 * places.iter().filter(|&&place| text.words[place].is_noun()).count() >= places.len()
}

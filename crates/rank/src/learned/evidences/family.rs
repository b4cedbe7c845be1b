//! A term's parts, holders and variants, and the words with its stem, tend to be terms too.
//! These evidences are what the first sum made of them.

use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::learned::structure::{full_keys, head_and_modifier, only_modifier};
use crate::learned::summaries::{UNKNOWN, least, mean, most};
use crate::learned::words::WordProfile;
use crate::text::{Key, Position};
use crate::variants::Variants;

struct FamilyEvidence {
    name: &'static str,
    value: fn(&Families, CandidateId) -> f32,
}

const fn evidence(name: &'static str, value: fn(&Families, CandidateId) -> f32) -> FamilyEvidence {
    FamilyEvidence { name, value }
}

const EVIDENCES: &[FamilyEvidence] = &[
    evidence("its modifier alone", |f, a| f.word_of(a, f.modifier(a))),
    evidence("without its modifier", |f, a| f.without(a, f.modifier(a))),
    evidence("without its head", |f, a| f.without(a, f.candidates.head(a))),
    evidence("its best word", |f, a| most(f.words_of(a))),
    evidence("its worst word", |f, a| least(f.words_of(a))),
    evidence("its best holder", |f, a| most(f.holders(a))),
    evidence("its lead on its best holder", |f, a| f.scores[a] - most(f.holders(a))),
    evidence("pairs with its head", |f, a| {
        f.pairs[f.candidates.head(a)][1].mean_without(f.as_pair(a))
    }),
    evidence("pairs with its modifier", |f, a| {
        f.pairs[f.modifier(a)][0].mean_without(f.as_pair(a))
    }),
    evidence("words with its stem", |f, a| f.stem(f.candidates.head(a)).mean_without(f.as_word(a))),
    evidence("best with its head's stem", |f, a| f.stem(f.candidates.head(a)).best),
    evidence("best with its modifier's stem", |f, a| f.stem(f.modifier(a)).best),
    evidence("its best variant", |f, a| {
        most(f.variants.group(a).iter().filter(|&&b| b != a).map(|&b| f.scores[b]))
    }),
    evidence("words in its sentences", |f, a| f.surroundings(a)),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    EVIDENCES.iter().map(|evidence| evidence.name)
}

/// Some candidates' scores, from whose mean one's own can be left out.
#[derive(Clone, Copy)]
struct Tally {
    sum: f32,
    count: u32,
    best: f32,
}

impl Tally {
    const EMPTY: Self = Self { sum: 0.0, count: 0, best: UNKNOWN };

    fn add(&mut self, score: f32) {
        *self = Self { sum: self.sum + score, count: self.count + 1, best: self.best.max(score) };
    }

    fn mean_without(self, own: Option<f32>) -> f32 {
        let others = self.count.saturating_sub(own.is_some().into());
        if others > 0 { (self.sum - own.unwrap_or(0.0)) / others as f32 } else { UNKNOWN }
    }
}

pub(crate) struct Families<'a> {
    candidates: &'a Candidates,
    variants: &'a Variants,
    words: &'a [WordProfile],
    /// The first sum of each candidate.
    scores: &'a [f32],
    /// For each key: the candidates of two full words in which it is the modifier, and the head.
    pairs: Vec<[Tally; 2]>,
    /// For each stem, its one-word candidates.
    stems: Vec<Tally>,
    /// For each sentence, its one-word candidates.
    sentences: Vec<Tally>,
    /// For each key.
    word_scores: Vec<f32>,
}

impl<'a> Families<'a> {
    pub(crate) fn new(
        candidates: &'a Candidates,
        variants: &'a Variants,
        words: &'a [WordProfile],
        scores: &'a [f32],
    ) -> Self {
        let text = &candidates.text;
        let mut pairs = vec![[Tally::EMPTY; 2]; words.len()];
        let mut stems = vec![Tally::EMPTY; words.len()];
        let mut sentences = vec![Tally::EMPTY; text.sentences.len()];
        let mut word_scores = vec![UNKNOWN; words.len()];
        for (a, &score) in candidates.ids().zip(scores) {
            if let [word] = *candidates.keys(a) {
                word_scores[word] = score;
                stems[words[word].stem as usize].add(score);
                for &place in candidates.places(a) {
                    sentences[text.words[place].sentence as usize].add(score);
                }
            } else if let Some(modifier) = only_modifier(candidates, a) {
                pairs[modifier][0].add(score);
                pairs[candidates.head(a)][1].add(score);
            }
        }
        Self { candidates, variants, words, scores, pairs, stems, sentences, word_scores }
    }

    pub(crate) fn values(&self, a: CandidateId) -> impl Iterator<Item = f32> {
        EVIDENCES.iter().map(move |evidence| (evidence.value)(self, a))
    }

    fn modifier(&self, a: CandidateId) -> Key {
        self.candidates.keys(a)[head_and_modifier(self.candidates, a).1]
    }

    /// Its score, if it is among the one-word candidates.
    fn as_word(&self, a: CandidateId) -> Option<f32> {
        (self.candidates.length(a) == 1).then(|| self.scores[a])
    }

    /// Its score, if it is among the pairs.
    fn as_pair(&self, a: CandidateId) -> Option<f32> {
        only_modifier(self.candidates, a).map(|_| self.scores[a])
    }

    /// The score of one of its words, unless that is all of it.
    fn word_of(&self, a: CandidateId, key: Key) -> f32 {
        if self.candidates.length(a) > 1 { self.word_scores[key] } else { UNKNOWN }
    }

    fn words_of(&self, a: CandidateId) -> impl Iterator<Item = f32> {
        full_keys(self.candidates, a).map(move |key| self.word_of(a, key))
    }

    /// The score of what is left without a word at one end, and the linking words next to that.
    fn without(&self, a: CandidateId, end: Key) -> f32 {
        let is_full = |key: &Key| full_keys(self.candidates, a).any(|full| full == *key);
        let rest = match self.candidates.keys(a) {
            [first, rest @ ..] if *first == end => {
                rest.iter().position(is_full).map(|at| &rest[at..])
            }
            [rest @ .., last] if *last == end => {
                rest.iter().rposition(is_full).map(|at| &rest[..=at])
            }
            _ => None,
        };
        rest.and_then(|rest| self.candidates.number(rest)).map_or(UNKNOWN, |b| self.scores[b])
    }

    fn holders(&self, a: CandidateId) -> impl Iterator<Item = f32> {
        self.candidates.holders(a).iter().map(|&b| self.scores[b])
    }

    fn stem(&self, key: Key) -> Tally {
        self.stems[self.words[key].stem as usize]
    }

    fn surroundings(&self, a: CandidateId) -> f32 {
        let sentence =
            |&place: &Position| self.sentences[self.candidates.text.words[place].sentence as usize];
        let places = self.candidates.places(a).iter();
        mean(places.map(sentence).map(|words| words.mean_without(self.as_word(a))))
    }
}

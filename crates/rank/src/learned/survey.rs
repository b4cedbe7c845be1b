//! What the evidences draw on: the corpus as a whole, and one candidate in it.

use termsift_parse::Tag;

use super::usage::Use;
use super::words::WordFacts;
use crate::evidence::Evidence as Ot;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::log;
use crate::measures::{ThScorer, log_odds};
use crate::text::Key;

/// What is worked out once for the corpus.
pub(super) struct Survey<'a> {
    facts: &'a Facts,
    words: &'a [WordFacts],
    /// OT's log-odds and log DW, each less its median, since their level depends on the corpora's sizes.
    contrasts: Vec<[f32; CONTRASTS]>,
    /// For each key, the two-word candidates that it starts and that it ends.
    pub partners: Vec<[u32; 2]>,
}

const CONTRASTS: usize = Ot::ALL.len() + 1;

impl<'a> Survey<'a> {
    pub(super) fn new(facts: &'a Facts, words: &'a [WordFacts]) -> Self {
        let th = ThScorer::new(facts);
        let row = |(a, odds): (CandidateId, [f64; Ot::ALL.len()])| {
            std::array::from_fn(|at| {
                odds.get(at).copied().unwrap_or_else(|| log(th.own_weight(a).0.dw)) as f32
            })
        };
        let mut contrasts: Vec<[f32; CONTRASTS]> =
            facts.candidates.ids().zip(log_odds(facts)).map(row).collect();
        for at in (0..CONTRASTS).filter(|_| facts.candidates.len() > 0) {
            let mut column: Vec<f32> = contrasts.iter().map(|row| row[at]).collect();
            let median = *column.select_nth_unstable_by(contrasts.len() / 2, f32::total_cmp).1;
            contrasts.iter_mut().for_each(|row| row[at] -= median);
        }
        let mut partners = vec![[0; 2]; words.len()];
        for a in facts.candidates.ids() {
            if let &[first, last] = facts.candidates.keys(a) {
                partners[first][0] += 1;
                partners[last][1] += 1;
            }
        }
        Self { facts, words, contrasts, partners }
    }

    pub(super) fn seen(&self, a: CandidateId) -> Seen<'_> {
        let candidates = &self.facts.candidates;
        let keys = candidates.keys(a);
        let head = keys.iter().rposition(|&key| key == candidates.head(a)).unwrap_or_default();
        Seen {
            survey: self,
            a,
            keys,
            uses: Use::sample(&self.facts.text, candidates.places(a), keys.len(), head),
        }
    }
}

/// One candidate.
pub(super) struct Seen<'a> {
    pub survey: &'a Survey<'a>,
    pub a: CandidateId,
    pub keys: &'a [Key],
    pub uses: Vec<Use<'a>>,
}

pub(super) fn flag(is_so: bool) -> f64 {
    f64::from(u8::from(is_so))
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values
        .filter(|value| !value.is_nan())
        .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub(super) fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::min)
}

pub(super) fn most(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::max)
}

pub(super) fn topic(word: &WordFacts) -> f64 {
    word.topic.unwrap_or(f64::NAN)
}

pub(super) fn nearness(word: &WordFacts) -> f64 {
    word.nearness.unwrap_or(f64::NAN)
}

impl Seen<'_> {
    pub(super) fn facts(&self) -> &Facts {
        self.survey.facts
    }

    pub(super) fn f(&self) -> f64 {
        self.facts().counts.f(self.a).domain.into()
    }

    pub(super) fn contrast(&self, at: usize) -> f64 {
        self.survey.contrasts[self.a][at].into()
    }

    pub(super) fn word(&self, key: Key) -> &WordFacts {
        &self.survey.words[key]
    }

    pub(super) fn head(&self) -> &WordFacts {
        self.word(self.facts().candidates.head(self.a))
    }

    pub(super) fn first(&self) -> &WordFacts {
        self.word(self.keys[0])
    }

    /// Over its words but the linking ones.
    pub(super) fn each(&self, value: fn(&WordFacts) -> f64) -> impl Iterator<Item = f64> {
        let candidates = &self.facts().candidates;
        candidates
            .modifiers(self.a)
            .chain([candidates.head(self.a)])
            .map(move |key| value(self.word(key)))
    }

    pub(super) fn context(&self, value: fn(&WordFacts) -> f64) -> impl Iterator<Item = f64> {
        self.facts().candidates.context(self.a).iter().map(move |word| value(self.word(word.key)))
    }

    pub(super) fn share(&self, is_so: impl Fn(&Use) -> bool) -> f64 {
        mean(self.uses.iter().map(|place| flag(is_so(place))))
    }

    pub(super) fn tagged(&self, tag: Tag) -> f64 {
        self.share(|place| place.words.iter().any(|word| word.tag == tag))
    }

    /// log of its frequency over that of some of its words.
    pub(super) fn cohesion(&self, keys: &[Key]) -> f64 {
        if keys.is_empty() {
            f64::NAN
        } else {
            log(self.f() / self.facts().text.places(keys).len() as f64)
        }
    }

    /// The share of its places that have its commonest neighbour on one side.
    pub(super) fn variety(&self, side: usize) -> f64 {
        let mut keys: Vec<Key> =
            self.uses.iter().map(|place| place.neighbour_keys()[side]).collect();
        keys.sort_unstable();
        let longest = keys.chunk_by(|a, b| a == b).map(<[Key]>::len).max().unwrap_or(1);
        if keys.len() > 1 { longest as f64 / keys.len() as f64 } else { f64::NAN }
    }

    pub(super) fn holders(&self) -> &[CandidateId] {
        self.facts().candidates.holders(self.a)
    }

    pub(super) fn term(&self) -> &str {
        self.facts().candidates.term(self.a)
    }

    pub(super) fn spelling(&self, key: Key) -> &str {
        self.facts().text.vocabulary.word(key)
    }

    pub(super) fn head_ends(&self, endings: &[&str]) -> f64 {
        flag(
            endings.iter().any(|ending| {
                self.spelling(self.facts().candidates.head(self.a)).ends_with(ending)
            }),
        )
    }

    pub(super) fn first_ends(&self, endings: &[&str]) -> f64 {
        flag(endings.iter().any(|ending| self.spelling(self.keys[0]).ends_with(ending)))
    }
}

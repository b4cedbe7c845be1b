//! NCV, the NC-value as the termhood paper gives it in equation 3.

use serde::{Deserialize, Serialize};

use super::Definition;
use super::c_value::{self, CValue, Holder};
use crate::facts::{Facts, OfWord};
use crate::ids::CandidateId;
use crate::math::{log, sum};
use crate::text::Key;

pub(super) const DEFINITION: Definition = Definition {
    label: "NCV",
    description: "NC-value: the C-value, raised by context words that go with many candidates",
    scores: |facts| {
        let scorer = Scorer::new(facts);
        facts.each(|a| scorer.parts(a).score)
    },
    scores_alike: c_value::DEFINITION.scores_alike,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ncv {
    pub c_value: CValue,
    /// Σ weight(c) over the context words.
    pub context_weight: f64,
    /// W_d.
    pub words: u32,
    /// C-value · (1 + context weight) / log W_d.
    pub score: f64,
}

/// weight(c) = ½·(|TC_c|/|TC| + Σ f_d(e) / f_d(c)).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContextWeight {
    /// |TC_c|: the candidates that have this context word.
    pub candidates: u32,
    /// |TC|.
    pub all_candidates: u32,
    /// Σ f_d(e) over TC_c.
    pub candidates_f: u64,
    /// f_d(c).
    pub f: u32,
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NcvWorking {
    pub parts: Ncv,
    /// The most frequent first.
    pub holders: Vec<Holder>,
    /// The heaviest first.
    pub context: Vec<OfWord<ContextWeight>>,
}

pub(super) struct Scorer<'a> {
    facts: &'a Facts,
    /// For each key, |TC_c| and Σ f_d(e).
    uses: Vec<(u32, u64)>,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(facts: &'a Facts) -> Self {
        let mut uses = vec![(0, 0); facts.text.vocabulary.len()];
        for a in facts.candidates.ids() {
            for word in facts.candidates.context(a) {
                let (candidates, f) = &mut uses[word.key];
                *candidates += 1;
                *f += u64::from(facts.candidates.count(a).f);
            }
        }
        Self { facts, uses }
    }

    fn weight(&self, key: Key) -> ContextWeight {
        let (candidates, candidates_f) = self.uses[key];
        let all_candidates = self.facts.candidates.len() as u32;
        let f = self.facts.text.word_counts[key].f;
        let share = f64::from(candidates) / f64::from(all_candidates);
        let weight = 0.5 * (share + candidates_f as f64 / f64::from(f));
        ContextWeight { candidates, all_candidates, candidates_f, f, weight }
    }

    fn parts(&self, a: CandidateId) -> Ncv {
        let c_value = c_value::parts(self.facts, a);
        let context = self.facts.candidates.context(a);
        let context_weight = sum(context.iter().map(|word| self.weight(word.key).weight));
        let words = self.facts.text.size.words;
        let score = c_value.score * (1.0 + context_weight) / log(words.max(2).into());
        Ncv { c_value, context_weight, words, score }
    }

    pub(super) fn working(&self, a: CandidateId) -> NcvWorking {
        let words = self.facts.candidates.context(a).iter();
        let mut context: Vec<_> =
            words.map(|word| self.facts.of_word(word.key, self.weight(word.key))).collect();
        context.sort_by(|a, b| b.parts.weight.total_cmp(&a.parts.weight));
        NcvWorking { parts: self.parts(a), holders: c_value::holders(self.facts, a), context }
    }
}

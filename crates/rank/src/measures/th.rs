//! TH, Termhood: the termhood paper's equation 4, TH = DW + ACC.

use serde::{Deserialize, Serialize};

use super::Definition;
use super::ngd::{ContextPages, Similarity};
use crate::candidates::ContextWord;
use crate::counts::Both;
use crate::facts::{Facts, OfWord};
use crate::ids::CandidateId;
use crate::math::{exp, log, log2, sum};
use crate::pages::CountSource;
use crate::text::Key;

pub(super) const DEFINITION: Definition = Definition {
    label: "TH",
    description: "Termhood: prevalence in and tendency to the domain, plus that of related words",
    scores: |facts| {
        let scorer = Scorer::new(facts);
        facts.each(|a| scorer.parts(a).score)
    },
    scores_alike: |a, b| a.settings.theta == b.settings.theta && a.has_remote_of(b),
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Th {
    pub f_tc: u64,
    /// The candidate's own weight.
    pub weight: Dw,
    /// The head's weight, of which a complex candidate uses DP; `None` for a simple one.
    pub head: Option<Dw>,
    /// `None` for a simple candidate.
    pub modifier_factor: Option<ModifierFactor>,
    /// |C_a|.
    pub context_words: u32,
    /// Σ DW(c)·sim(a, c).
    pub context_sum: f64,
    pub acdw: f64,
    /// (ACDW + 1)/(DW + 1).
    pub r: f64,
    pub acc: f64,
    pub score: f64,
}

/// The discriminative weight DW = DP · DT.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dw {
    pub f: Both<u32>,
    /// Domain prevalence.
    pub dp: f64,
    /// Domain tendency.
    pub dt: f64,
    pub dw: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModifierFactor {
    /// The modifiers' frequencies, summed.
    pub f: Both<u64>,
    pub mf: f64,
}

/// One context word's term in ACDW.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContextTerm {
    pub weight: Dw,
    pub similarity: Similarity,
    pub source: CountSource,
    /// DW(c)·sim(a, c).
    pub product: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThWorking {
    pub parts: Th,
    pub theta: f64,
    /// With their frequencies.
    pub modifiers: Vec<OfWord<Both<u32>>>,
    /// The largest product first.
    pub context: Vec<OfWord<ContextTerm>>,
}

impl Dw {
    fn new(f: Both<u32>, dp: f64) -> Self {
        let dt = tendency(f.map(f64::from));
        Self { f, dp, dt, dw: dp * dt }
    }

    fn simple(f: Both<u32>, f_tc: u64) -> Self {
        Self::new(f, log(f64::from(f.domain) + 10.0) * log(f_tc as f64 / f.total() + 10.0))
    }

    fn complex(f: Both<u32>, head: &Dw, modifiers: &ModifierFactor) -> Self {
        Self::new(f, log(f64::from(f.domain) + 10.0) * head.dp * modifiers.mf)
    }
}

/// The form of both DT and MF.
fn tendency(f: Both<f64>) -> f64 {
    log2((f.domain + 1.0) / (f.contrast + 1.0) + 1.0)
}

pub(crate) struct Scorer<'a> {
    facts: &'a Facts,
    /// For each key.
    word_weights: Vec<Dw>,
}

impl<'a> Scorer<'a> {
    pub(crate) fn new(facts: &'a Facts) -> Self {
        let weight = |key| Dw::simple(facts.counts.word_f(key), facts.counts.f_tc);
        Self { facts, word_weights: facts.text.vocabulary.keys().map(weight).collect() }
    }

    pub(crate) fn parts(&self, a: CandidateId) -> Th {
        let Facts { candidates, counts, .. } = self.facts;
        let head_weight = self.word_weights[candidates.head(a)];
        let (weight, modifier_factor) = self.own_weight(a);
        let context_words = candidates.context(a).len() as u32;
        let context_sum = sum(self.context(a).map(|(_, term)| term.product));
        let acdw = context_sum / f64::from(context_words.max(1));
        let r = (acdw + 1.0) / (weight.dw + 1.0);
        let acc = acdw * exp(1.0 - r) * exp(1.0 - 1.0 / r) / log2(r + 1.0);
        let head = modifier_factor.map(|_| head_weight);
        let (f_tc, score) = (counts.f_tc, weight.dw + acc);
        Th { f_tc, weight, head, modifier_factor, context_words, context_sum, acdw, r, acc, score }
    }

    pub(super) fn working(&self, a: CandidateId) -> ThWorking {
        let facts = self.facts;
        let modifier = |key| facts.of_word(key, facts.counts.word_f(key));
        let modifiers = facts.candidates.modifiers(a).map(modifier).collect();
        let mut context: Vec<_> =
            self.context(a).map(|(key, term)| facts.of_word(key, term)).collect();
        context.sort_by(|a, b| b.parts.product.total_cmp(&a.parts.product));
        ThWorking { parts: self.parts(a), theta: facts.settings.theta, modifiers, context }
    }

    /// The same as [`Scorer::parts`] gives for a single word.
    pub(crate) fn word_weight(&self, key: Key) -> f64 {
        self.word_weights[key].dw
    }

    /// DW, and for a complex candidate the MF in it.
    pub(crate) fn own_weight(&self, a: CandidateId) -> (Dw, Option<ModifierFactor>) {
        let Facts { candidates, counts, .. } = self.facts;
        let head = self.word_weights[candidates.head(a)];
        let modifier_factor = (candidates.length(a) > 1).then(|| self.modifier_factor(a));
        (modifier_factor.map_or(head, |mf| Dw::complex(counts.f(a), &head, &mf)), modifier_factor)
    }

    fn modifier_factor(&self, a: CandidateId) -> ModifierFactor {
        let add = |total: Both<u64>, key| {
            total.zip(self.facts.counts.word_f(key)).map(|(total, f)| total + u64::from(f))
        };
        let f = self.facts.candidates.modifiers(a).fold(Both::default(), add);
        ModifierFactor { f, mf: tendency(f.map(|f| f as f64)) }
    }

    fn context(&self, a: CandidateId) -> impl Iterator<Item = (Key, ContextTerm)> {
        let Facts { text, candidates, settings, remote, .. } = self.facts;
        let n_a = text.pages_at(candidates.places(a)).into();
        // Most candidates are never asked about, which spares looking up each of their words.
        let remote = remote.as_deref().ok_or(CountSource::BuiltIn);
        let remote = remote.and_then(|remote| remote.count(&[candidates.term(a)]).map(|_| remote));
        candidates.context(a).iter().map(move |&ContextWord { key, joint_pages }| {
            let fetched = remote.and_then(|remote| {
                let (a, c) = (candidates.term(a), candidates.word_form(key));
                let [n_a, n_c, n_ac] = remote.counts([&[a], &[c], &[a, c]])?;
                Ok(ContextPages { n_a, n_c, n_ac, pages: remote.fetched.pages })
            });
            let counts = fetched.unwrap_or(ContextPages {
                n_a,
                n_c: text.word_pages[key].into(),
                n_ac: joint_pages.into(),
                pages: text.size.sentences.into(),
            });
            let (weight, similarity) =
                (self.word_weights[key], Similarity::new(counts, settings.theta));
            let source = fetched.err().unwrap_or(CountSource::Remote);
            (key, ContextTerm { weight, similarity, source, product: weight.dw * similarity.sim })
        })
    }
}

//! A keyness baseline: G² = 2·Σ f·ln(f/E) over the two corpora.

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::counts::Both;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::ln;

pub(super) const DEFINITION: Definition = Definition {
    label: "Log-likelihood",
    description: "Keyness: how unlikely the two counts are if both corpora use the candidate alike",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogLikelihood {
    pub f: Both<u32>,
    /// W.
    pub words: Both<u32>,
    /// E = W·(f_d + f_d̄)/(W_d + W_d̄).
    pub expected: Both<f64>,
    /// f·ln(f/E), or 0 where f is 0.
    pub terms: Both<f64>,
    /// Twice their sum.
    pub g2: f64,
    /// G², made negative if the domain has fewer than expected.
    pub score: f64,
}

impl LogLikelihood {
    pub fn new(f: Both<u32>, words: Both<u32>) -> Self {
        let expected = words.map(|own| f64::from(own) * f.total() / words.total());
        let term = |(f, expected): (f64, f64)| if f > 0.0 { f * ln(f / expected) } else { 0.0 };
        let terms = f.map(f64::from).zip(expected).map(term);
        let g2 = (2.0 * (terms.domain + terms.contrast)).max(0.0);
        let score = if f64::from(f.domain) < expected.domain { -g2 } else { g2 };
        Self { f, words, expected, terms, g2, score }
    }
}

pub(super) fn parts(Facts { counts, .. }: &Facts, a: CandidateId) -> LogLikelihood {
    LogLikelihood::new(counts.f(a), counts.sizes.map(|size| size.words))
}

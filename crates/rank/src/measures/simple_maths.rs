//! A keyness baseline, Sketch Engine's: (uses per million in d + 1) / (the same in d̄ + 1).

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::counts::Both;
use crate::facts::Facts;
use crate::ids::CandidateId;

const SMOOTHING: f64 = 1.0;

pub(super) const DEFINITION: Definition = Definition {
    label: "Simple maths",
    description: "Keyness: the ratio of the uses per million words, with 1 added to each",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimpleMaths {
    pub f: Both<u32>,
    /// W.
    pub words: Both<u32>,
    pub per_million: Both<f64>,
    /// What is added to each of those.
    pub smoothing: f64,
    pub score: f64,
}

impl SimpleMaths {
    pub fn new(f: Both<u32>, words: Both<u32>) -> Self {
        let per_million = f.zip(words).map(|(f, words)| 1e6 * f64::from(f) / f64::from(words));
        let score = (per_million.domain + SMOOTHING) / (per_million.contrast + SMOOTHING);
        Self { f, words, per_million, smoothing: SMOOTHING, score }
    }
}

pub(super) fn parts(Facts { counts, .. }: &Facts, a: CandidateId) -> SimpleMaths {
    SimpleMaths::new(counts.f(a), counts.sizes.map(|size| size.words))
}

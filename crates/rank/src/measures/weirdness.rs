//! A baseline: (f_d/W_d) / (f_d̄/W_d̄), with a count of 0 taken as ½.

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::counts::Both;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::at_least_half;

pub(super) const DEFINITION: Definition = Definition {
    label: "Weirdness",
    description: "How many times commoner the candidate is in the domain than in the contrast",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weirdness {
    pub f: Both<u32>,
    /// W.
    pub words: Both<u32>,
    /// f/W, with a count of 0 taken as ½.
    pub rate: Both<f64>,
    pub score: f64,
}

pub(super) fn parts(Facts { counts, .. }: &Facts, a: CandidateId) -> Weirdness {
    let (f, words) = (counts.f(a), counts.sizes.map(|size| size.words));
    let rate = f.zip(words).map(|(f, words)| at_least_half(f) / f64::from(words));
    Weirdness { f, words, rate, score: rate.domain / rate.contrast }
}

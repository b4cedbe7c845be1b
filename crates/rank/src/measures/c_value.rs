//! The C-value: a baseline, and the first factor of NCV.

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::log2;
use crate::settings::LengthFactor;

pub(super) const DEFINITION: Definition = Definition {
    label: "C-value",
    description: "Frequency outside longer candidates, weighed by length",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |a, b| a.settings.length_factor == b.settings.length_factor,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CValue {
    /// |a|.
    pub words: u32,
    /// L(|a|).
    pub length_factor: f64,
    pub f: u32,
    /// How many longer candidates contain this one.
    pub holders: u32,
    /// Their frequencies, summed.
    pub holders_f: u64,
    /// Their mean frequency, or 0 if there are none.
    pub holders_mean: f64,
    pub score: f64,
}

/// A longer candidate that contains the one being explained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub candidate: CandidateId,
    pub term: String,
    pub f: u32,
}

impl CValue {
    /// From a candidate's length and frequency, and the frequencies of those that contain it.
    pub fn new(
        words: u32,
        f: u32,
        longer: impl IntoIterator<Item = u32>,
        factor: LengthFactor,
    ) -> Self {
        let length_factor = match factor {
            LengthFactor::PlusOne => log2(f64::from(words) + 1.0),
            LengthFactor::Printed => log2(words.into()),
        };
        let (holders, holders_f) =
            longer.into_iter().fold((0, 0), |(n, total), f| (n + 1, total + u64::from(f)));
        let holders_mean = holders_f as f64 / f64::from(u32::max(holders, 1));
        let score = length_factor * (f64::from(f) - holders_mean);
        Self { words, length_factor, f, holders, holders_f, holders_mean, score }
    }
}

pub(super) fn parts(Facts { candidates, settings, .. }: &Facts, a: CandidateId) -> CValue {
    let f = |a: CandidateId| candidates.count(a).f;
    let longer = candidates.holders(a).iter().map(|&holder| f(holder));
    CValue::new(candidates.length(a) as u32, f(a), longer, settings.length_factor)
}

pub(super) fn holders(Facts { candidates, .. }: &Facts, a: CandidateId) -> Vec<Holder> {
    let holder = |candidate: CandidateId| Holder {
        candidate,
        term: candidates.term(candidate).into(),
        f: candidates.count(candidate).f,
    };
    candidates.holders(a).iter().copied().map(holder).collect()
}

//! CW, the Contrastive Weight: the termhood paper's equations 1 and 2.

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::counts::Both;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    label: "CW",
    description: "Contrastive Weight: frequency, weighed by how rare the head word is overall",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |_, _| true,
};

/// A simple candidate is its own head.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cw {
    pub head_f: Both<u32>,
    pub f_tc: u64,
    /// log(F_TC / (f_d + f_d̄)) of the head, at least 0.
    pub log_rarity: f64,
    /// CW(a^h), the product of that and log f_d of the head.
    pub head_weight: f64,
    /// f_d of a complex candidate, by which the head's weight is multiplied.
    pub multiplier: Option<u32>,
    pub score: f64,
}

pub(super) fn parts(Facts { candidates, counts, .. }: &Facts, a: CandidateId) -> Cw {
    let (head_f, f_tc) = (counts.word_f(candidates.head(a)), counts.f_tc);
    let log_f = log(head_f.domain.into());
    let log_rarity = log(f_tc as f64 / head_f.total()).max(0.0);
    let head_weight = log_f * log_rarity;
    let multiplier = (candidates.length(a) > 1).then(|| counts.f(a).domain);
    let score = multiplier.map_or(1.0, f64::from) * head_weight;
    Cw { head_f, f_tc, log_rarity, head_weight, multiplier, score }
}

//! A baseline: f_d · log(1 + N/df). The 1 keeps a single document from scoring everything 0.

use serde::{Deserialize, Serialize};

use super::Definition;
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::log;
use crate::text::Count;

pub(super) const DEFINITION: Definition = Definition {
    label: "TF-IDF",
    description: "Frequency, raised for candidates that few of the documents hold",
    scores: |facts| facts.each(|a| parts(facts, a).score),
    scores_alike: |_, _| true,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TfIdf {
    pub f: u32,
    pub df: u32,
    /// N.
    pub documents: u32,
    /// log(1 + N/df).
    pub idf: f64,
    pub score: f64,
}

pub(super) fn parts(Facts { counts, .. }: &Facts, a: CandidateId) -> TfIdf {
    let (Count { f, df }, documents) = (counts.of(a).domain, counts.sizes.domain.documents);
    let idf = log(1.0 + f64::from(documents) / f64::from(df));
    TfIdf { f, df, documents, idf, score: f64::from(f) * idf }
}

//! A baseline: f_d · log(1 + N/df). The 1 keeps a single document from scoring everything 0.

use super::Definition;
use crate::facts::Facts;
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    label: "TF-IDF",
    description: "Frequency, raised for candidates that few of the documents hold",
    scores: |facts| facts.each(|a| score(facts, a)),
    scores_alike: |_, _| true,
};

fn score(Facts { counts, .. }: &Facts, a: usize) -> f64 {
    let (count, documents) = (counts.of(a).domain, counts.sizes.domain.documents);
    f64::from(count.f) * log(1.0 + f64::from(documents) / f64::from(count.df))
}

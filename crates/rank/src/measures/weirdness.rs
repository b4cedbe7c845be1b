//! A baseline: (f_d/W_d) / (f_d̄/W_d̄), with a count of 0 taken as ½.

use super::Definition;
use crate::facts::Facts;
use crate::math::at_least_half;

pub(super) const DEFINITION: Definition = Definition {
    label: "Weirdness",
    description: "How many times commoner the candidate is in the domain than in the contrast",
    scores: |facts| facts.each(|a| score(facts, a)),
    scores_alike: |_, _| true,
};

fn score(Facts { counts, .. }: &Facts, a: usize) -> f64 {
    let rate =
        counts.f(a).zip(counts.sizes).map(|(f, size)| at_least_half(f) / f64::from(size.words));
    rate.domain / rate.contrast
}

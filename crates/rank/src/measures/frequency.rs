//! The plainest baseline: f_d.

use super::Definition;

pub(super) const DEFINITION: Definition = Definition {
    label: "Frequency",
    description: "How often the candidate occurs in the domain",
    scores: |facts| facts.each(|a| facts.counts.f(a).domain.into()),
    scores_alike: |_, _| true,
};

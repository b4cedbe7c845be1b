//! OT+, the learned extension of OT. Without a model it gives every candidate 0.

use super::Definition;
use crate::facts::{Facts, is_same};
use crate::ids::CandidateId;
use crate::learned::OtPlus;

pub(super) const DEFINITION: Definition = Definition {
    label: "OT+",
    description: "OT with more evidences, each weighed as gold lists have taught",
    scores: |facts| facts.each(|a| parts(facts, a).map_or(0.0, |parts| parts.score)),
    scores_alike: |a, b| is_same(&a.model, &b.model) && a.verdicts == b.verdicts,
};

pub(crate) fn parts(facts: &Facts, a: CandidateId) -> Option<OtPlus> {
    let learned = facts.learned()?;
    Some(learned.parts(facts, a, facts.lessons().map(|lessons| lessons.added(facts, learned, a))))
}

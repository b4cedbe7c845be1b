//! OT+'s evidences, a file for each group. NaN stands for "unknown", which gets a contribution of
//! its own. A model holds their names, so any change here needs `cargo xtask ot-plus`.

mod cohesion;
mod context;
mod contrast;
mod family;
mod frequency;
mod grammar;
mod head;
mod independence;
mod neighbours;
mod signposts;
mod spelling;
mod topic;
mod words;

use super::Group;
use super::profile::CandidateProfile;
pub(super) use family::Families;

pub(super) struct Evidence {
    /// Its name in the model file.
    name: &'static str,
    value: fn(&CandidateProfile) -> f32,
}

const fn evidence(name: &'static str, value: fn(&CandidateProfile) -> f32) -> Evidence {
    Evidence { name, value }
}

/// All groups but the meaning, which has no steps, and the family, which needs the first sum.
pub(super) const OWN: &[(Group, &[Evidence])] = &[
    (Group::Frequency, frequency::EVIDENCES),
    (Group::Contrast, contrast::EVIDENCES),
    (Group::Head, head::EVIDENCES),
    (Group::Words, words::EVIDENCES),
    (Group::Topic, topic::EVIDENCES),
    (Group::Cohesion, cohesion::EVIDENCES),
    (Group::Independence, independence::EVIDENCES),
    (Group::Grammar, grammar::EVIDENCES),
    (Group::Neighbours, neighbours::EVIDENCES),
    (Group::Spelling, spelling::EVIDENCES),
    (Group::Marking, signposts::EVIDENCES),
    (Group::Context, context::EVIDENCES),
];

pub(super) fn own_names() -> impl Iterator<Item = &'static str> {
    OWN.iter().flat_map(|(_, evidences)| evidences.iter().map(|evidence| evidence.name))
}

pub(super) fn all_names() -> impl Iterator<Item = &'static str> {
    own_names().chain(family::names())
}

pub(super) fn add_own_values(candidate: &CandidateProfile, values: &mut Vec<f32>) {
    for (_, evidences) in OWN {
        values.extend(evidences.iter().map(|evidence| (evidence.value)(candidate)));
    }
}

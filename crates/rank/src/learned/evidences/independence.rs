//! A term stands by itself, where a piece of one always has the same neighbour.

use super::{Evidence, evidence};
use crate::evidence::Evidence as Ot;
use crate::learned::profile::CandidateProfile;
use crate::learned::summaries::UNKNOWN;
use crate::text::Key;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("alone", |c| c.share(|o| o.is_alone())),
    evidence("has a further modifier", |c| c.share(|o| o.outer.modifiers > 0)),
    evidence("holders", |c| c.corpus.candidates.holders(c.id).len() as f32 / c.f),
    evidence("commonest left neighbour", |c| share_of_commonest_neighbour(c, 0)),
    evidence("commonest right neighbour", |c| share_of_commonest_neighbour(c, 1)),
    evidence("alone and specific", |c| {
        c.share(|o| o.is_alone()) * c.published(Ot::Occurrence as usize)
    }),
    evidence("share of the chief holder", share_of_chief_holder),
];

fn share_of_chief_holder(c: &CandidateProfile) -> f32 {
    let chief = c.corpus.candidates.holders(c.id).first();
    let share = chief.map_or(0.0, |&holder| c.corpus.counts.f(holder).domain as f32 / c.f);
    if c.f > 1.0 { share } else { UNKNOWN }
}

fn share_of_commonest_neighbour(c: &CandidateProfile, side: usize) -> f32 {
    if c.occurrences.len() < 2 {
        return UNKNOWN;
    }
    let mut keys: Vec<Key> = c.occurrences.iter().map(|o| o.neighbour_keys()[side]).collect();
    keys.sort_unstable();
    let commonest = keys.chunk_by(|a, b| a == b).map(<[Key]>::len).max().unwrap_or_default();
    commonest as f32 / keys.len() as f32
}

//! A term's words occur together more than apart.

use super::{Evidence, evidence};
use crate::learned::profile::CandidateProfile;
use crate::learned::summaries::most;
use crate::text::Key;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("share of its modifier's uses", |c| share_of(c, c.modifier_key)),
    evidence("share of its rarest word's uses", |c| {
        most(c.keys.iter().map(|&key| share_of(c, key)))
    }),
    evidence("modifier's other partners", |c| {
        let uses = c.corpus.text.word_counts[c.modifier_key].f as f32;
        c.corpus.partners[c.modifier_key][0] as f32 / uses
    }),
    evidence("one phrase", |c| c.share(|o| o.roots == 1)),
];

/// Its frequency over that of one of its words.
fn share_of(c: &CandidateProfile, key: Key) -> f32 {
    c.f / c.corpus.text.word_counts[key].f as f32
}

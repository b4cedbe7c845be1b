//! A term is commoner here than in the contrastive corpus, as OT and TH measure it.

use super::{Evidence, evidence};
use crate::evidence::Evidence as Ot;
use crate::learned::profile::DW;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("occurrence", |c| c.published(Ot::Occurrence as usize)),
    evidence("existence", |c| c.published(Ot::Existence as usize)),
    evidence("pervasiveness", |c| c.published(Ot::Pervasiveness as usize)),
    evidence("clumping", |c| c.published(Ot::Clumping as usize)),
    evidence("DW", |c| c.published(DW)),
    evidence("rate in contrast", |c| {
        1e6 * c.counts().contrast.f as f32 / c.corpus.counts.sizes.contrast.words as f32
    }),
];

//! A term is commoner here than in the contrastive corpus, as OT and TH measure it.

use super::{Evidence, evidence};
use crate::evidence::Evidence as Ot;
use crate::learned::profile::DW;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("occurrence", |c| c.contrast(Ot::Occurrence as usize)),
    evidence("existence", |c| c.contrast(Ot::Existence as usize)),
    evidence("specificity", |c| c.contrast(Ot::Specificity as usize)),
    evidence("pervasiveness", |c| c.contrast(Ot::Pervasiveness as usize)),
    evidence("clumping", |c| c.contrast(Ot::Clumping as usize)),
    evidence("DW", |c| c.contrast(DW)),
    evidence("rate in contrast", |c| {
        1e6 * f64::from(c.counts().contrast.f) / f64::from(c.sizes().contrast.words)
    }),
];

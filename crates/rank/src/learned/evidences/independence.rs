//! A term stands by itself, where a piece of one always has the same neighbour.

use super::{Evidence, evidence};
use crate::evidence::Evidence as Ot;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("alone", |c| c.share(|o| o.is_alone())),
    evidence("holders", |c| c.holders().len() as f64 / c.f()),
    evidence("share of the chief holder", |c| {
        c.holders().first().map_or(0.0, |&b| f64::from(c.corpus.counts.f(b).domain) / c.f())
    }),
    evidence("commonest left neighbour", |c| c.variety(0)),
    evidence("commonest right neighbour", |c| c.variety(1)),
    evidence("alone and specific", |c| {
        c.share(|o| o.is_alone()) * c.contrast(Ot::Occurrence as usize)
    }),
];

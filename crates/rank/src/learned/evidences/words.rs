//! A term's modifiers tend to belong to the domain, and none is an everyday word.

use super::{Evidence, evidence};
use crate::learned::summaries::{least, mean, most};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("modifier against the contrast", |c| c.modifier.against_contrast),
    evidence("modifier against the list", |c| c.modifier.against_list),
    evidence("modifier's stem against the list", |c| c.modifier.stem_against_list),
    evidence("least specific", |c| least(c.each(|w| w.against_list))),
    evidence("most specific", |c| most(c.each(|w| w.against_list))),
    evidence("least against the contrast", |c| least(c.each(|w| w.against_contrast))),
    evidence("most against the contrast", |c| most(c.each(|w| w.against_contrast))),
    evidence("commonest in the language", |c| most(c.each(|w| w.zipf))),
    evidence("modifier clumps elsewhere", |c| c.modifier.clumping_elsewhere),
    evidence("mean clumping elsewhere", |c| mean(c.each(|w| w.clumping_elsewhere))),
    evidence("modifier clumps here", |c| c.modifier.clumping_here),
];

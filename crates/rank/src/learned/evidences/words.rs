//! A term's modifiers tend to belong to the domain, and none is an everyday word.

use super::{Evidence, evidence};
use crate::learned::summaries::{least, mean, most};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("first against the contrast", |c| c.first().against_contrast),
    evidence("first against the list", |c| c.first().against_list),
    evidence("first's stem against the list", |c| c.first().stem_against_list),
    evidence("first's rate", |c| c.first().rate),
    evidence("first's Zipf frequency", |c| c.first().zipf),
    evidence("least specific", |c| least(c.each(|w| w.against_list))),
    evidence("most specific", |c| most(c.each(|w| w.against_list))),
    evidence("least against the contrast", |c| least(c.each(|w| w.against_contrast))),
    evidence("most against the contrast", |c| most(c.each(|w| w.against_contrast))),
    evidence("rarest here", |c| least(c.each(|w| w.rate))),
    evidence("commonest in English", |c| most(c.each(|w| w.zipf))),
    evidence("first clumps elsewhere", |c| c.first().clumping_elsewhere),
    evidence("mean clumping elsewhere", |c| mean(c.each(|w| w.clumping_elsewhere))),
    evidence("first clumps here", |c| c.first().clumping_here),
];

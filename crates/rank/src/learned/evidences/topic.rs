//! A term's words are near in meaning to those that are typical of the corpus.

use super::{Evidence, evidence};
use crate::learned::summaries::{least, mean, most};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("head's topic", |c| c.head.topic),
    evidence("modifier's topic", |c| c.modifier.topic),
    evidence("mean topic", |c| mean(c.each(|w| w.topic))),
    evidence("least topic", |c| least(c.each(|w| w.topic))),
    evidence("most topic", |c| most(c.each(|w| w.topic))),
    evidence("head's nearness", |c| c.head.nearness),
    evidence("topic times specificity", |c| most(c.each(|w| w.topic * w.against_list))),
    evidence("topical noun", |c| c.head.as_noun * c.head.topic),
];

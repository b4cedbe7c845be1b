//! A term's words are near in meaning to those that are typical of the corpus.

use termsift_parse::Tag;

use super::{Evidence, evidence};
use crate::learned::summaries::{least, mean, most};
use crate::learned::words::{nearness, topic};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("head's topic", |c| topic(c.head())),
    evidence("first's topic", |c| topic(c.first())),
    evidence("mean topic", |c| mean(c.each(topic))),
    evidence("least topic", |c| least(c.each(topic))),
    evidence("most topic", |c| most(c.each(topic))),
    evidence("head's nearness", |c| nearness(c.head())),
    evidence("first's nearness", |c| nearness(c.first())),
    evidence("most nearness", |c| most(c.each(nearness))),
    evidence("topic times specificity", |c| most(c.each(|w| topic(w) * w.against_list))),
    evidence("topical noun", |c| c.share(|o| o.head.tag == Tag::Noun) * topic(c.head())),
];

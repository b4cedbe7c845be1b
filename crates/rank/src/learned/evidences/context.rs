//! A term keeps company with other words of the domain, in running prose.

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("specific words nearby", |c| c.mean(|o| o.sentence.specificity)),
    evidence("topic nearby", |c| c.mean(|o| o.sentence.topic)),
    evidence("names nearby", |c| c.mean(|o| o.sentence.names)),
    evidence("unlisted words nearby", |c| c.mean(|o| o.sentence.unlisted)),
    evidence("rare words nearby", |c| c.mean(|o| o.sentence.zipf)),
    evidence("clutter", |c| c.mean(|o| o.sentence.clutter)),
    evidence("in running prose", |c| c.share(|o| o.sentence.has_verb)),
];

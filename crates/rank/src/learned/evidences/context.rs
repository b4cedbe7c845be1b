//! A term keeps company with other words of the domain, in running prose.

use super::{Evidence, evidence};
use crate::learned::occurrence::Occurrence;
use crate::learned::summaries::{flag, mean};
use crate::learned::words::topic;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("context's specificity", |c| mean(c.context(|w| w.against_list))),
    evidence("context's topic", |c| mean(c.context(topic))),
    evidence("unlisted words nearby", |c| {
        mean(
            c.occurrences
                .iter()
                .flat_map(Occurrence::keys_nearby)
                .map(|key| flag(!c.word(key).is_listed)),
        )
    }),
    evidence("topic nearby", |c| {
        mean(c.occurrences.iter().flat_map(Occurrence::keys_nearby).map(|key| topic(c.word(key))))
    }),
    evidence("rare words nearby", |c| {
        mean(c.occurrences.iter().flat_map(Occurrence::keys_nearby).map(|key| c.word(key).zipf))
    }),
    evidence("context's names", |c| mean(c.context(|w| w.as_name))),
];

//! A term's words occur together more than apart.

use super::{Evidence, evidence};
use crate::learned::meaning::dot;
use crate::learned::summaries::most;

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("share of its first words", |c| c.cohesion(&c.keys[..c.keys.len() - 1])),
    evidence("share of its last words", |c| c.cohesion(&c.keys[1..])),
    evidence("share of its rarest word", |c| most(c.keys.iter().map(|&key| c.cohesion(&[key])))),
    evidence("first's other partners", |c| {
        f64::from(c.corpus.partners[c.keys[0]][0])
            / f64::from(c.corpus.text.word_counts[c.keys[0]].f)
    }),
    evidence("one phrase", |c| c.share(|o| o.is_one_phrase())),
    evidence("likeness of its words", |c| {
        c.first()
            .meaning
            .as_ref()
            .zip(c.head().meaning.as_ref())
            .map_or(f64::NAN, |(a, b)| dot(a, b).into())
    }),
];

//! A term's head tends to belong to the domain itself.

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("head against the contrast", |c| c.head.against_contrast),
    evidence("head against the list", |c| c.head.against_list),
    evidence("head's stem against the list", |c| c.head.stem_against_list),
    evidence("head's last part against the list", |c| c.head.last_part_against_list),
    evidence("head's best part against the list", |c| c.head.best_part_against_list),
    evidence("head's rate", |c| c.head.rate),
    evidence("head's partners", |c| {
        let uses = c.corpus.text.word_counts[c.head_key].f as f32;
        c.corpus.partners[c.head_key][1] as f32 / uses.sqrt()
    }),
    evidence("head clumps elsewhere", |c| c.head.clumping_elsewhere),
    evidence("head clumps here", |c| c.head.clumping_here),
    evidence("specific noun", |c| c.head.as_noun * (1.0 - c.head.as_name) * c.head.against_list),
];

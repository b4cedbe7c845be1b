//! A term's head tends to belong to the domain itself.

use termsift_parse::Tag;

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("head against the contrast", |c| c.head().against_contrast),
    evidence("head against the list", |c| c.head().against_list),
    evidence("head's stem against the list", |c| c.head().stem_against_list),
    evidence("head's rate", |c| c.head().rate),
    evidence("head's Zipf frequency", |c| c.head().zipf),
    evidence("head's partners", |c| {
        f64::from(c.corpus.partners[c.head_key()][1]) / libm::exp10(c.head().rate / 2.0)
    }),
    evidence("head clumps elsewhere", |c| c.head().clumping_elsewhere),
    evidence("head clumps here", |c| c.head().clumping_here),
    evidence("specific noun", |c| c.share(|o| o.head.tag == Tag::Noun) * c.head().against_list),
];

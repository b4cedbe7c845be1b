//! A term tends to recur, and to recur within a document.

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("f", |c| c.f),
    evidence("rate", |c| c.f / c.corpus.text.size.words as f32),
    evidence("uses a document", |c| c.f / c.counts().domain.df as f32),
    evidence("uses alone", |c| c.f * c.share(|o| o.is_alone())),
];

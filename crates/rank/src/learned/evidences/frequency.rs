//! A term tends to recur, and to recur within a document.

use super::{Evidence, evidence};

pub(super) const EVIDENCES: &[Evidence] = &[
    evidence("f", |c| c.f()),
    evidence("uses a document", |c| c.f() / f64::from(c.counts().domain.df)),
    evidence("uses alone", |c| c.f() * c.share(|o| o.is_alone())),
    evidence("share of documents", |c| {
        if c.sizes().domain.documents < 3 {
            f64::NAN
        } else {
            f64::from(c.counts().domain.df) / c.f().min(c.sizes().domain.documents.into())
        }
    }),
];

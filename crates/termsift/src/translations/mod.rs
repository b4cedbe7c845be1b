//! The target side of a project, and its alignment with the source.

mod aligned;
mod target_terms;
mod texts;

pub(crate) use aligned::Aligned;
pub use aligned::{AlignmentSummary, NoPairs};
pub(crate) use texts::Translations;

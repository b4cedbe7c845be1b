//! What a reviewer can do to a project, and how it is taken back. None of it needs an analysis, so
//! the page applies it at once.

mod edit;
mod history;
mod merge;

pub use edit::{ConceptField, ConceptRef, Edit, TermField, tidy_phrase};
pub use history::{History, Step};
#[cfg(feature = "formats")]
pub(crate) use merge::{append, one_line};

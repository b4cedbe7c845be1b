//! Text to sentences with offsets, tags, lemmas and dependencies.

mod labels;
mod parsed;

pub use labels::{Relation, Tag};
pub use parsed::{Parsed, Token};

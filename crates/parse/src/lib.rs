//! Text to sentences with offsets, tags, lemmas and dependencies.

mod bytes;
mod conllu;
mod labels;
mod parsed;
mod runs;
mod strings;
mod tree;

pub use bytes::FormatError;
pub use conllu::{ConlluError, read_conllu};
pub use labels::{Relation, Tag};
pub use parsed::{Parsed, Token};
pub use runs::runs;

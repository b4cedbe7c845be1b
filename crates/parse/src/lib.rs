//! Text to sentences with offsets, tags, lemmas and dependencies.

mod bytes;
mod compounds;
mod conllu;
mod endings;
mod hash;
mod labels;
mod lemma;
mod lexicon;
mod model;
mod parsed;
mod parser;
mod rules;
mod runs;
mod segment;
mod spelling;
mod strings;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
mod tree;

pub use bytes::FormatError;
pub use conllu::{ConlluError, ConlluFault, read_conllu};
pub use labels::{Relation, Tag};
pub use parsed::{Parsed, Token};
pub use parser::{ModelId, Parser};
pub use runs::runs;
pub use spelling::tidy;

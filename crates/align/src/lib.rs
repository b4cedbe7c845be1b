//! What a text's translation calls each of its terms.
//!
//! ```text
//! documents → sentence pairs → word links → phrases that they point to → evidence → chances
//! ```
//!
//! [`pair_sentences`] turns a document and its translation into segments. A [`Side`] holds the
//! segments of one language, and an [`Alignment`] of two sides gives any term's [`Equivalent`]s.

mod alignment;
mod chance;
mod evidence;
mod likeness;
mod links;
mod phrases;
mod positions;
mod sentences;
mod side;
mod spelling;
mod translations;
mod units;
mod vocabulary;
mod weights;

pub use alignment::{Alignment, Equivalent};
pub use chance::logistic;
pub use evidence::Evidence;
pub use positions::{Phrase, Place, SegmentId};
pub use sentences::{SentencePair, pair_sentences};
pub use side::{SegmentedText, Side};
pub use units::Meanings;
pub use weights::STARTING_ODDS;

//! OT+: a sum of log-odds like OT, with more evidences, and with each one's contribution learned from gold lists.
//!
//! ```text
//! words, usage → survey → evidences → first sum → relatives' sums → evidences → second sum → + verdicts
//! ```

mod additive;
mod boosting;
mod evidences;
mod format;
mod group;
mod lexicon;
mod model;
mod relatives;
mod survey;
#[doc(hidden)]
pub mod train;
mod usage;
mod verdicts;
mod words;

pub use group::Group;
pub use model::{LearnedModel, OtPlus, chance};
pub use verdicts::Verdict;

pub(crate) use model::Learned;
pub(crate) use verdicts::Lessons;

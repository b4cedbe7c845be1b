//! OT+: a sum of log-odds like OT, with more evidences, and with each one's contribution learned
//! from term lists. `crates/lab` does the learning.
//!
//! ```text
//! words, occurrences → profiles → evidences → first sum → its family's → second sum → + verdicts
//! ```

mod additive;
mod evidences;
mod format;
mod group;
mod meaning;
mod model;
mod occurrence;
mod profile;
mod scores;
mod sentences;
mod structure;
mod summaries;
mod table;
mod topic;
mod verdicts;
mod word_list;
mod words;

pub use additive::{AdditiveModel, StepFunction};
pub use group::Group;
pub use meaning::Meaning;
pub use model::{Complexity, LearnedModel, ModelMismatch, Weights};
pub use scores::{OtPlus, chance};
pub use table::EvidenceTable;
pub use verdicts::Verdict;
pub use word_list::{ListedWord, Point, WordList};

pub(crate) use profile::{Inputs, PublishedScores};
pub(crate) use scores::LearnedScores;
pub(crate) use verdicts::VerdictRegression;

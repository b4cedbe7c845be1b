//! What a project's translations call its terms.

mod concordance;
mod consistency;
mod equivalents;
mod sides;

pub use concordance::{ParallelConcordance, ParallelLine, Stretch};
pub use consistency::{InconsistentTerm, UsedTranslation};
pub use equivalents::{CONVINCING, Equivalent, POSSIBLE, TermPairs};

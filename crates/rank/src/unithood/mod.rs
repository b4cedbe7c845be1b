//! Whether two neighbouring phrases are one unit: s = a_x b a_y.
//!
//! [`decide`] and [`assess`] are pure functions of page counts.

mod association;
mod fit;
mod inputs;
pub(crate) mod judge;
pub(crate) mod merge;
mod ou;
mod rule;
pub(crate) mod trace;
mod uh;

pub use association::Association;
pub use fit::{Contingency, Fit, Marked, fit};
pub use inputs::{Clause, PairCounts, Rule, Thresholds};
pub use judge::{Override, Pair};
pub use ou::Ou;
pub use rule::{Assessment, assess, decide};
pub use trace::{Merge, Trace, TraceToken};
pub use uh::Uh;

pub use crate::phrases::{Outcome, Step};

//! Written by `cargo xtask pairs --train`, from the pairs in `labels/`.

use crate::evidence::Evidence;

/// In natural log-odds.
pub const STARTING_ODDS: f64 = -7.38;

impl Evidence {
    /// What it adds to the log-odds, for each unit of its value.
    pub fn weight(self) -> f64 {
        match self {
            Self::Links => 2.34,
            Self::Lead => 0.71,
            Self::Dice => 1.59,
            Self::SourceWords => 3.41,
            Self::Spelling => 0.31,
            Self::Meaning => 0.45,
            Self::Candidate => 1.88,
            Self::Termhood => 0.12,
            Self::WordClass => 1.71,
            Self::Length => -1.96,
        }
    }
}

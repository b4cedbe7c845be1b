//! The candidates that plots and statistics cover.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    MostFrequent(u32),
    All,
}

impl Default for Scope {
    /// As many as the termhood paper plots.
    fn default() -> Self {
        Self::MostFrequent(termsift_rank::PLOTTED as u32)
    }
}

impl Scope {
    pub fn limit(self) -> usize {
        match self {
            Self::MostFrequent(n) => n as usize,
            Self::All => usize::MAX,
        }
    }
}

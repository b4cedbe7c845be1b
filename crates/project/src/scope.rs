//! The candidates that plots and statistics cover.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, PLOTTED};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// About as many as the termhood paper plots, without parting candidates of equal frequency.
    #[default]
    WholeFrequency,
    MostFrequent(u32),
    All,
}

impl Scope {
    /// How many of the most frequent candidates it covers.
    pub fn size(self, analysis: &Analysis) -> usize {
        match self {
            Self::WholeFrequency => analysis.whole_frequency_cut(PLOTTED).candidates,
            Self::MostFrequent(n) => analysis.len().min(n as usize),
            Self::All => analysis.len(),
        }
    }
}

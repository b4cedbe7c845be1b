//! The data behind the plots that compare the measures.
//!
//! A plot covers the `plotted` most frequent candidates, and spaces them evenly. A candidate's *place* is its position
//! among those. Only its *rank*, among all candidates, is ever shown, so that it has one rank everywhere.

mod curve;
mod histogram;
mod movers;
mod scatter;

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, CandidateId, Measure};

pub use curve::{Curve, CurvePoint, Located};
pub use histogram::Histogram;
pub use movers::{Move, Movement, Movers, continues_drag};
pub use scatter::{RankPair, Scatter};

use crate::numbers::{count, counted, times};

/// Which candidates the plots and statistics cover.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    pub plotted: usize,
    pub candidates: usize,
    /// The frequency of the rarest that is plotted.
    pub min_frequency: u32,
    /// The keys of that frequency that are left out all the same.
    tied_outside: Vec<String>,
}

impl Coverage {
    pub fn new(analysis: &Analysis, plotted: usize) -> Self {
        let f = |a: CandidateId| analysis.counts(a).domain.f;
        let min_frequency = analysis.most_frequent(plotted).pop().map_or(0, f);
        let tied = analysis.ids().skip(plotted).take_while(|&a| f(a) == min_frequency);
        Self {
            plotted,
            candidates: analysis.len(),
            min_frequency,
            tied_outside: tied.map(|a| analysis.key(a)).collect(),
        }
    }

    pub fn holds(&self, key: &str, frequency: u32) -> bool {
        frequency > self.min_frequency
            || frequency == self.min_frequency && !self.tied_outside.iter().any(|tied| tied == key)
    }

    /// "the 540 candidates, of 1,237, that occur at least twice"
    pub fn description(&self) -> String {
        let (plotted, all) = (count(self.plotted), count(self.candidates));
        match self.plotted {
            _ if self.candidates == 1 => "the one candidate".into(),
            n if n == self.candidates => format!("all {all} candidates"),
            n if self.tied_outside.is_empty() => format!(
                "the {}, of {all}, that {} at least {}",
                counted(n, "candidate"),
                if n == 1 { "occurs" } else { "occur" },
                times(self.min_frequency)
            ),
            _ => {
                format!("the {plotted} most frequent of {all} candidates, ties cut alphabetically")
            }
        }
    }
}

/// The plotted candidates, the best first.
fn plotted_order(analysis: &Analysis, measure: Measure, plotted: usize) -> Vec<CandidateId> {
    analysis.column(measure).order.iter().copied().filter(|a| a.index() < plotted).collect()
}

/// Up to `most` positions from `0..len`, evenly spread, both ends included.
pub fn spread(len: usize, most: usize) -> impl Iterator<Item = usize> {
    let count = len.min(most);
    (0..count as u64).map(move |i| (i * (len as u64 - 1) / (count as u64 - 1).max(1)) as usize)
}

/// A few places along an axis, each with the rank of the candidate there.
fn rank_marks(analysis: &Analysis, measure: Measure, order: &[CandidateId]) -> Vec<(usize, u32)> {
    let ranks = &analysis.column(measure).ranks;
    spread(order.len(), 4).map(|at| (at + 1, ranks[order[at]])).collect()
}

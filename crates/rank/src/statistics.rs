//! Ranks, Spearman's ρ, means and spreads.

use serde::{Deserialize, Serialize};

use crate::counts::Both;
use crate::ids::CandidateId;
use crate::math::{significant, sum};
use crate::measures::Measure;

/// As many candidates as the termhood paper plots.
pub const PLOTTED: usize = 709;

/// One measure's verdict on all candidates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// For each candidate.
    pub scores: Vec<f64>,
    /// For each candidate, counted from 1.
    pub ranks: Vec<u32>,
    /// The candidates, the best first.
    pub order: Vec<CandidateId>,
}

impl Column {
    /// Ties go to the lower number, which is the higher frequency and then the earlier key.
    pub(crate) fn new(scores: Vec<f64>) -> Self {
        let order: Vec<_> =
            best_first(&scores).into_iter().map(|(_, a)| CandidateId::new(a as usize)).collect();
        let mut ranks = vec![0; scores.len()];
        order.iter().zip(1..).for_each(|(&a, rank)| ranks[a] = rank);
        Self { scores, ranks, order }
    }
}

fn best_first(scores: &[f64]) -> Vec<(f64, u32)> {
    let mut rounded: Vec<(f64, u32)> =
        scores.iter().map(|&score| significant(score)).zip(0..).collect();
    rounded.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    rounded
}

/// Ranks from 1 for the highest score, with tied scores given their mean rank.
pub fn mean_ranks(scores: &[f64]) -> Vec<f64> {
    let (mut ranks, mut before) = (vec![0.0; scores.len()], 0.0);
    for tied in best_first(scores).chunk_by(|a, b| a.0 == b.0) {
        let size = tied.len() as f64;
        tied.iter().for_each(|&(_, at)| ranks[at as usize] = before + (size + 1.0) / 2.0);
        before += size;
    }
    ranks
}

/// Spearman's ρ between each two columns; `None` for a constant one or fewer than three rows.
pub fn spearman(columns: &[Vec<f64>]) -> Vec<Vec<Option<f64>>> {
    let centred = |scores: &Vec<f64>| {
        let middle = (scores.len() as f64 + 1.0) / 2.0;
        mean_ranks(scores).into_iter().map(|rank| rank - middle).collect()
    };
    let columns: Vec<Vec<f64>> = columns.iter().map(centred).collect();
    let dot = |x: &[f64], y: &[f64]| sum(x.iter().zip(y).map(|(x, y)| x * y));
    let pearson = |x: &[f64], y: &[f64]| {
        let spread = (dot(x, x) * dot(y, y)).sqrt();
        (x.len() >= 3 && spread > 0.0).then(|| (dot(x, y) / spread).clamp(-1.0, 1.0))
    };
    columns.iter().map(|x| columns.iter().map(|y| pearson(x, y)).collect()).collect()
}

/// The termhood paper's Tables 2 and 3, over some of the candidates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub candidates: usize,
    pub measures: Vec<Measure>,
    /// For each measure; `None` with no candidates.
    pub spreads: Vec<Option<Spread>>,
    /// Rows and columns in the order of `measures`; `None` where ρ is undefined.
    pub spearman: Vec<Vec<Option<f64>>>,
    /// Σf_d and Σf_d̄.
    pub total_f: Both<u64>,
    /// Σf_d / Σf_d̄; `None` if the second is 0.
    pub ratio: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub mean: f64,
    /// The population standard deviation.
    pub deviation: f64,
}

impl Spread {
    pub(crate) fn of(scores: &[f64]) -> Option<Self> {
        let size = Some(scores.len() as f64).filter(|&size| size > 0.0)?;
        let mean = sum(scores.iter().copied()) / size;
        let variance = sum(scores.iter().map(|score| (score - mean) * (score - mean))) / size;
        Some(Self { mean, deviation: variance.sqrt() })
    }
}

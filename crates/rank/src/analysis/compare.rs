//! Statistics over a choice of candidates.

use super::Analysis;
use crate::counts::Both;
use crate::evidence::Evidence;
use crate::measures::{Measure, log_odds};
use crate::statistics::{Spread, Statistics, spearman};

impl Analysis {
    /// The n most frequent candidates, or all if there are fewer.
    pub fn most_frequent(&self, n: usize) -> Vec<usize> {
        (0..n.min(self.len())).collect()
    }

    /// One measure's scores for these candidates.
    pub fn scores(&self, measure: Measure, candidates: &[usize]) -> Vec<f64> {
        let scores = &self.column(measure).scores;
        candidates.iter().map(|&a| scores[a]).collect()
    }

    pub fn statistics(&self, measures: &[Measure], candidates: &[usize]) -> Statistics {
        let columns: Vec<_> =
            measures.iter().map(|&measure| self.scores(measure, candidates)).collect();
        let total_f = candidates.iter().fold(Both::default(), |total: Both<u64>, &a| {
            total.zip(self.facts.counts.f(a)).map(|(total, f)| total + u64::from(f))
        });
        Statistics {
            candidates: candidates.len(),
            measures: measures.to_vec(),
            spreads: columns.iter().map(|scores| Spread::of(scores)).collect(),
            spearman: spearman(&columns),
            total_f,
            ratio: (total_f.contrast > 0).then(|| total_f.domain as f64 / total_f.contrast as f64),
        }
    }

    /// Spearman's ρ between the evidences' log-odds, in the order of [`Evidence::ALL`].
    pub fn evidence_correlations(&self, candidates: &[usize]) -> Vec<Vec<Option<f64>>> {
        let log_odds = log_odds(&self.facts);
        spearman(
            &Evidence::ALL.map(|evidence| {
                candidates.iter().map(|&a| log_odds[a][evidence as usize]).collect()
            }),
        )
    }
}

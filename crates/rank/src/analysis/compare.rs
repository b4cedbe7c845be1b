//! Statistics over a choice of candidates.

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::counts::Both;
use crate::evidence::Evidence;
use crate::ids::CandidateId;
use crate::measures::{Measure, log_odds};
use crate::statistics::{Spread, Statistics, spearman};

/// All the candidates that have at least some frequency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrequencyCut {
    /// How many they are.
    pub candidates: usize,
    pub min_frequency: u32,
}

impl Analysis {
    /// The n most frequent candidates, or all if there are fewer.
    pub fn most_frequent(&self, n: usize) -> Vec<CandidateId> {
        self.ids().take(n).collect()
    }

    /// The cut nearest to `about` candidates that parts no two of one frequency. Of two as near, the larger.
    pub fn whole_frequency_cut(&self, about: usize) -> FrequencyCut {
        let f = |a| self.facts.candidates.count(a).f;
        let cuts = self.ids().filter(|&a| self.id(a.index() + 1).is_none_or(|next| f(next) < f(a)));
        let cuts =
            cuts.map(|last| FrequencyCut { candidates: last.index() + 1, min_frequency: f(last) });
        let nearest = cuts.rev().min_by_key(|cut| cut.candidates.abs_diff(about));
        nearest.unwrap_or(FrequencyCut { candidates: 0, min_frequency: 1 })
    }

    /// One measure's scores for these candidates.
    pub fn scores(&self, measure: Measure, candidates: &[CandidateId]) -> Vec<f64> {
        let scores = &self.column(measure).scores;
        candidates.iter().map(|&a| scores[a]).collect()
    }

    pub fn statistics(&self, measures: &[Measure], candidates: &[CandidateId]) -> Statistics {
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
    pub fn evidence_correlations(&self, candidates: &[CandidateId]) -> Vec<Vec<Option<f64>>> {
        let log_odds = log_odds(&self.facts);
        spearman(
            &Evidence::ALL.map(|evidence| {
                candidates.iter().map(|&a| log_odds[a][evidence as usize]).collect()
            }),
        )
    }
}

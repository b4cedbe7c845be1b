//! OU, the Odds of Unithood (Wong, Liu and Bennamoun, IJCNLP 2008).

use serde::{Deserialize, Serialize};

use super::{Clause, PairCounts, Thresholds};
use crate::math::log;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ou {
    /// O_L: the odds that the parts form s on a page that has both.
    pub local_odds: f64,
    /// O_G: the odds that a page holds s.
    pub global_odds: f64,
    /// log O_L + log O_G; `None` if s is on no page.
    pub score: Option<f64>,
    /// The threshold, scaled to the index.
    pub threshold: f64,
}

impl Ou {
    pub(super) fn new(counts: &PairCounts, thresholds: &Thresholds) -> Option<Self> {
        let n_s = counts.n_s as f64;
        let odds_among = |pages: u64| n_s / (pages as f64 - n_s).max(0.5);
        let (local_odds, global_odds) = (odds_among(counts.n_xy?), odds_among(counts.pages));
        let score = (n_s > 0.0).then(|| log(local_odds) + log(global_odds));
        Some(Self { local_odds, global_odds, score, threshold: counts.scale(thresholds.ou) })
    }

    pub(super) fn clause(&self) -> Clause {
        let is_high = self.score.is_some_and(|score| score > self.threshold);
        if is_high { Clause::HighOu } else { Clause::LowOu }
    }
}

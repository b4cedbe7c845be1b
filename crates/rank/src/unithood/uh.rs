//! UH: the unithood paper's equations 3 to 7.

use serde::{Deserialize, Serialize};

use super::{Clause, PairCounts, Thresholds};
use crate::math::{exp, log};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Uh {
    pub p_s: f64,
    pub p_x: f64,
    pub p_y: f64,
    /// 0 if s is on no page.
    pub mi: f64,
    pub id_x: f64,
    pub id_y: f64,
    /// `None` when `id_y` is 0.
    pub idr: Option<f64>,
    /// ID_T, scaled to the index.
    pub id_threshold: f64,
}

impl Uh {
    pub(super) fn new(counts: &PairCounts, thresholds: &Thresholds) -> Self {
        let [n_s, n_x, n_y] = [counts.n_s, counts.n_x, counts.n_y].map(|n| n as f64);
        let total = (n_s + n_x + n_y).max(1.0);
        let [p_s, p_x, p_y] = [n_s, n_x, n_y].map(|n| n / total * exp(-n / total));
        let mi = if n_s > 0.0 { p_s / (p_x * p_y) } else { 0.0 };
        let [id_x, id_y] = [n_x, n_y].map(|n| if n > n_s { log(n - n_s) } else { 0.0 });
        let idr = (id_y > 0.0).then(|| id_x / id_y);
        Self { p_s, p_x, p_y, mi, id_x, id_y, idr, id_threshold: counts.scale(thresholds.id) }
    }

    pub(super) fn clause(&self, thresholds: &Thresholds) -> Clause {
        let balanced = thresholds.idr_low..=thresholds.idr_high;
        if self.mi > thresholds.mi_high {
            Clause::HighMi
        } else if self.mi < thresholds.mi_low {
            Clause::LowMi
        } else if self.id_x.min(self.id_y) < self.id_threshold {
            Clause::Dependent
        } else if self.idr.is_some_and(|idr| balanced.contains(&idr)) {
            Clause::Independent
        } else {
            Clause::Unbalanced
        }
    }
}

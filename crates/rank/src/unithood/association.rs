//! Two classic measures of association, for comparison. They decide nothing.

use serde::{Deserialize, Serialize};

use super::PairCounts;
use crate::math::{ln, log2, sum};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Association {
    /// Pointwise mutual information, log2(n_s·M / (n_x·n_y)); `None` if s is on no page.
    pub pmi: Option<f64>,
    /// Dunning's G² on the two-by-two table of pages, with n_s as the joint count.
    pub log_likelihood: f64,
}

impl Association {
    pub(super) fn new(counts: &PairCounts) -> Self {
        let [n_s, n_x, n_y, m] =
            [counts.n_s, counts.n_x, counts.n_y, counts.pages].map(|n| n as f64);
        // Pages with both parts but without s count twice, so the table can outgrow the index.
        let total = m.max(n_x + n_y - n_s);
        let cells = [
            (n_s, n_x * n_y),
            (n_x - n_s, n_x * (total - n_y)),
            (n_y - n_s, (total - n_x) * n_y),
            (total - n_x - n_y + n_s, (total - n_x) * (total - n_y)),
        ];
        let filled =
            cells.into_iter().filter(|&(observed, margins)| observed > 0.0 && margins > 0.0);
        let terms = filled.map(|(observed, margins)| observed * ln(observed * total / margins));
        Self {
            pmi: (n_s > 0.0).then(|| log2(n_s * m / (n_x * n_y))),
            log_likelihood: (2.0 * sum(terms)).max(0.0),
        }
    }
}

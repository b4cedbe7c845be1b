//! From page counts to a decision.

use serde::{Deserialize, Serialize};

use super::{Association, Clause, Ou, PairCounts, Rule, Thresholds, Uh};

/// Everything that the counts say about a pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    /// The counts as used, after capping.
    pub counts: PairCounts,
    /// Whether the counts disagreed, so that some had to be lowered.
    pub capped: bool,
    pub uh: Uh,
    /// `None` without `n_xy`.
    pub ou: Option<Ou>,
    pub association: Association,
    /// What the chosen rule says.
    pub clause: Clause,
}

/// What the chosen rule says, and why.
pub fn decide(counts: PairCounts, thresholds: &Thresholds) -> Clause {
    let counts = counts.capped();
    if counts.n_s < thresholds.min_pages.into() {
        return Clause::TooRare;
    }
    match thresholds.rule {
        Rule::Uh => Uh::new(&counts, thresholds).clause(thresholds),
        Rule::Ou => Ou::new(&counts, thresholds).map_or(Clause::NoJointCount, |ou| ou.clause()),
    }
}

/// The decision, with the values of both rules and of two classic measures.
pub fn assess(given: PairCounts, thresholds: &Thresholds) -> Assessment {
    let counts = given.capped();
    Assessment {
        counts,
        capped: counts != given,
        uh: Uh::new(&counts, thresholds),
        ou: Ou::new(&counts, thresholds),
        association: Association::new(&counts),
        clause: decide(counts, thresholds),
    }
}

//! What a decision is made from, and the reasons that it can have.

use serde::{Deserialize, Serialize};

use crate::math::log;

/// The page counts of one pair, all from one source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairCounts {
    pub n_s: u64,
    pub n_x: u64,
    pub n_y: u64,
    /// Pages with both a_x and a_y. Only OU needs it.
    pub n_xy: Option<u64>,
    /// M, the pages in the index. The papers' thresholds hold as printed at 10^10.
    pub pages: u64,
}

impl PairCounts {
    /// No count above M, and no joint count above either of its parts.
    pub(super) fn capped(self) -> Self {
        let (n_x, n_y) = (self.n_x.min(self.pages), self.n_y.min(self.pages));
        let joint = |count: u64| count.min(n_x).min(n_y);
        Self { n_s: joint(self.n_s), n_x, n_y, n_xy: self.n_xy.map(joint), pages: self.pages }
    }

    /// Scales a threshold that was set for the web, taken as 10^10 pages, to this index.
    pub(super) fn scale(&self, threshold: f64) -> f64 {
        threshold * log(self.pages.max(1) as f64) / 10.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Mutual information and independence.
    #[default]
    Uh,
    /// The Odds of Unithood.
    Ou,
}

/// The rule and its thresholds. The defaults are the papers', but for `min_pages`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thresholds {
    pub rule: Rule,
    /// MI⁺: above it, a pair merges.
    pub mi_high: f64,
    /// MI⁻: below it, a pair stays apart.
    pub mi_low: f64,
    /// ID_T, before scaling to the index.
    pub id: f64,
    /// IDR⁻.
    pub idr_low: f64,
    /// IDR⁺.
    pub idr_high: f64,
    /// The OU above which a pair merges, before scaling to the index.
    pub ou: f64,
    /// The floor on n_s.
    pub min_pages: u32,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            rule: Rule::Uh,
            mi_high: 0.9,
            mi_low: 0.02,
            id: 6.0,
            idr_low: 0.93,
            idr_high: 1.35,
            ou: -8.39,
            min_pages: 3,
        }
    }
}

/// The part of a rule that settled a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clause {
    TooRare,
    HighMi,
    LowMi,
    Dependent,
    Unbalanced,
    Independent,
    HighOu,
    LowOu,
    NoJointCount,
}

impl Clause {
    pub fn merges(self) -> bool {
        matches!(self, Self::HighMi | Self::Independent | Self::HighOu)
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::TooRare => "the whole is on too few pages",
            Self::HighMi => "MI is above its upper threshold",
            Self::LowMi => "MI is below its lower threshold",
            Self::Dependent => "MI is middling, and an ID is below its threshold",
            Self::Unbalanced => "MI is middling, and IDR is undefined or outside its range",
            Self::Independent => "MI is middling, both IDs are high and IDR is in its range",
            Self::HighOu => "OU is above its threshold",
            Self::LowOu => "OU is not above its threshold",
            Self::NoJointCount => "OU needs the count of pages with both parts",
        }
    }
}

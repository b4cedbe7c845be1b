//! Every assumption that a user can change.

mod fields;
mod text;

use serde::{Deserialize, Serialize};

use crate::candidates::CandidateSet;
use crate::contrast::ContrastMode;
use crate::evidence::Evidence;
use crate::unithood::Thresholds;
pub use fields::SettingKind;
pub use text::{SettingError, SettingInfo};

/// Serialised as the map of [`Settings::changes`], so that one textual form serves links, the
/// command line, exports and stored projects. [`Settings::set`] keeps values within their ranges.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "text::Changes", try_from = "text::Changes")]
pub struct Settings {
    pub candidates: CandidateSet,
    /// Whether reference lists, citations, code, boilerplate and foreign passages go uncounted.
    pub leave_out: bool,
    pub unithood: Thresholds,
    pub offline_counts: OfflineCounts,
    /// Indexed by `evidence as usize`.
    pub evidences: [Weighting; Evidence::ALL.len()],
    pub smoothing: Smoothing,
    /// θ in sim = 1 − θ·NGD. At 0 every context word counts fully; the higher, the fewer do.
    pub theta: f64,
    pub length_factor: LengthFactor,
    pub contrast: ContrastMode,
    /// Whether the user's contrastive texts, if there are any, change places with the domain.
    pub swap: bool,
}

/// An evidence's say in OT.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighting {
    pub on: bool,
    pub weight: f64,
}

/// Where UH's page counts come from when no search service gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfflineCounts {
    /// The sentences of the domain corpus.
    #[default]
    Corpus,
    /// Those, and the counts of the built-in contrast.
    General,
}

/// Where OT's probabilities come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Smoothing {
    #[default]
    ZipfMandelbrot,
    Raw,
}

/// L in the C-value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LengthFactor {
    /// log2(|a| + 1).
    #[default]
    PlusOne,
    /// log2 |a|, as the paper prints it, which scores every simple candidate 0.
    Printed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            candidates: CandidateSet::default(),
            leave_out: true,
            unithood: Thresholds::default(),
            offline_counts: OfflineCounts::default(),
            evidences: Evidence::ALL.map(|_| Weighting { on: true, weight: 1.0 }),
            smoothing: Smoothing::default(),
            theta: 1.0,
            length_factor: LengthFactor::default(),
            contrast: ContrastMode::default(),
            swap: false,
        }
    }
}

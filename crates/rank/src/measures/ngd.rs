//! Similarity from the Normalised Google Distance (Cilibrasi and Vitányi, 2007).

use serde::{Deserialize, Serialize};

use crate::math::log;

/// The pages that hold a candidate, a context word and both, all from one source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContextPages {
    pub n_a: u64,
    pub n_c: u64,
    pub n_ac: u64,
    /// M.
    pub pages: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Similarity {
    /// The counts as used, after capping.
    pub counts: ContextPages,
    /// Whether the counts disagreed, so that some had to be lowered.
    pub capped: bool,
    /// `None` if a count is 0.
    pub ngd: Option<f64>,
    /// 1 − θ·NGD, kept within 0 and 1; 0 if a count is 0.
    pub sim: f64,
}

impl Similarity {
    pub fn new(given: ContextPages, theta: f64) -> Self {
        let pages = given.pages;
        let (n_a, n_c) = (given.n_a.min(pages), given.n_c.min(pages));
        let (fewer, more) = (n_a.min(n_c), n_a.max(n_c));
        let counts = ContextPages { n_a, n_c, n_ac: given.n_ac.min(fewer), pages };
        let ngd = (counts.n_ac > 0).then(|| {
            let denominator = log(pages as f64 / fewer as f64);
            if denominator > 0.0 {
                log(more as f64 / counts.n_ac as f64) / denominator
            } else {
                0.0
            }
        });
        let sim = ngd.map_or(0.0, |ngd| (1.0 - theta * ngd).clamp(0.0, 1.0));
        Self { counts, capped: counts != given, ngd, sim }
    }
}

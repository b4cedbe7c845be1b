//! Everything that a measure can draw on.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::candidates::Candidates;
use crate::counts::Counts;
use crate::ids::CandidateId;
use crate::learned::{LearnedModel, LearnedScores, Verdict, VerdictRegression};
use crate::pages::Remote;
use crate::settings::Settings;
use crate::text::{Key, Text};
use crate::variants::Variants;

#[derive(Clone)]
pub(crate) struct Facts {
    pub settings: Settings,
    pub text: Arc<Text>,
    pub candidates: Arc<Candidates>,
    pub variants: Arc<OnceLock<Variants>>,
    pub counts: Arc<Counts>,
    pub remote: Option<Arc<Remote>>,
    pub model: Option<Arc<LearnedModel>>,
    pub verdicts: Arc<[Verdict]>,
    pub learned: Arc<OnceLock<LearnedScores>>,
    pub regression: Arc<OnceLock<Option<VerdictRegression>>>,
}

/// The parts of a score that belong to one word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfWord<T> {
    /// The word's key.
    pub word: String,
    pub parts: T,
}

impl Facts {
    pub(crate) fn variants(&self) -> &Variants {
        self.variants.get_or_init(|| Variants::new(&self.candidates))
    }

    /// A score for each candidate.
    pub(crate) fn each(&self, score: impl FnMut(CandidateId) -> f64) -> Vec<f64> {
        self.candidates.ids().map(score).collect()
    }

    pub(crate) fn of_word<T>(&self, key: Key, parts: T) -> OfWord<T> {
        OfWord { word: self.text.vocabulary.word(key).into(), parts }
    }

    pub(crate) fn has_remote_of(&self, other: &Facts) -> bool {
        is_same(&self.remote, &other.remote)
    }
}

/// Whether both are absent, or both are the very same value.
pub(crate) fn is_same<T>(a: &Option<Arc<T>>, b: &Option<Arc<T>>) -> bool {
    a.as_ref().map(Arc::as_ptr) == b.as_ref().map(Arc::as_ptr)
}

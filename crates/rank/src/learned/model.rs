//! The trained model.

use std::sync::Arc;

use super::additive::AdditiveModel;
use super::word_list::WordList;
use crate::candidates::Candidates;
use crate::ids::CandidateId;

pub struct LearnedModel {
    pub word_list: Arc<WordList>,
    pub weights: Weights,
}

/// Each sum has a model for each [`Complexity`].
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// On a candidate's own evidences.
    pub first: [AdditiveModel; 2],
    /// On those, and then on what the first sum made of its family. This sum is OT+.
    pub second: [AdditiveModel; 2],
}

/// Whether a candidate has one word or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Complexity {
    Simple,
    Complex,
}

impl Complexity {
    pub(super) fn of(candidates: &Candidates, a: CandidateId) -> Self {
        if candidates.length(a) > 1 { Self::Complex } else { Self::Simple }
    }
}

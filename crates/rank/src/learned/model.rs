//! The trained model.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::additive::AdditiveModel;
use super::word_list::WordList;
use crate::candidates::Candidates;
use crate::contrast::ContrastTable;
use crate::ids::CandidateId;
use crate::language::Language;

pub struct LearnedModel {
    /// It names the language.
    pub word_list: Arc<WordList>,
    /// The fingerprint of the contrast that it was trained with, which in turn names its parser.
    pub contrast: u64,
    pub weights: Weights,
}

/// A model's weights hold only for the keys and counts that it was trained with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ModelMismatch {
    #[error("the OT+ model is for the language \"{model}\", not \"{corpus}\"")]
    Language { model: String, corpus: String },
    #[error("the OT+ model was trained with another built-in contrast or parser")]
    Contrast,
}

impl LearnedModel {
    pub(crate) fn check(
        &self,
        language: &Language,
        table: Option<&ContrastTable>,
    ) -> Result<(), ModelMismatch> {
        let (model, corpus) = (self.word_list.language(), language.code());
        if model != corpus {
            Err(ModelMismatch::Language { model: model.into(), corpus: corpus.into() })
        } else if table.is_some_and(|table| table.fingerprint() != self.contrast) {
            Err(ModelMismatch::Contrast)
        } else {
            Ok(())
        }
    }
}

/// Each sum has a model for each [`Complexity`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// On a candidate's own evidences.
    pub first: [AdditiveModel; 2],
    /// On those, and then on what the first sum made of its family.
    pub second: [AdditiveModel; 2],
    /// What the second sum gains along each axis of the head's meaning, then of the modifier's.
    pub meanings: [Vec<f32>; 2],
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

//! The evidences' values for every candidate, which is what training needs.

use std::sync::Arc;

use super::additive::AdditiveModel;
use super::evidences::{self, Families};
use super::meaning::{AXES, Meaning};
use super::model::{Complexity, Weights};
use super::profile::{CorpusProfile, Inputs};
use super::scores::from_meanings;
use super::topic::word_profiles;
use super::word_list::WordList;
use super::words::{WordProfile, role_meanings};
use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::variants::Variants;

pub struct EvidenceTable {
    candidates: Arc<Candidates>,
    variants: Variants,
    words: Vec<WordProfile>,
    own_values: Vec<Vec<f32>>,
}

impl EvidenceTable {
    pub(crate) fn new(inputs: &Inputs, list: &WordList) -> Self {
        let words = word_profiles(inputs.counts, list);
        let corpus = CorpusProfile::new(inputs, &words);
        let values = |a| {
            let mut values = Vec::new();
            evidences::add_own_values(&corpus.candidate(a), &mut values);
            values
        };
        let own_values = inputs.candidates.ids().map(values).collect();
        let candidates = inputs.counts.candidates.clone();
        Self { variants: Variants::new(&candidates), candidates, words, own_values }
    }

    /// The evidences of the second sum, in order. Those of the first come first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        evidences::all_names()
    }

    pub fn complexity(&self, a: CandidateId) -> Complexity {
        Complexity::of(&self.candidates, a)
    }

    /// What the first sum takes, for each candidate.
    pub fn own_values(&self) -> &[Vec<f32>] {
        &self.own_values
    }

    /// What [`Weights::meanings`] multiplies.
    pub fn meanings(&self, a: CandidateId) -> Vec<f32> {
        let coordinates =
            |meaning: Option<&Meaning>| meaning.map_or([0.0; AXES], |own| *own.coordinates());
        role_meanings(&self.candidates, &self.words, a).map(coordinates).concat()
    }

    /// Each candidate's OT+ with these weights.
    pub fn scores(&self, weights: &Weights) -> Vec<f32> {
        let score = |(a, values): (CandidateId, Vec<f32>)| {
            let (kind, meanings) =
                (self.complexity(a) as usize, role_meanings(&self.candidates, &self.words, a));
            weights.second[kind].sum(&values) + from_meanings(&weights.meanings[kind], meanings)
        };
        self.candidates.ids().zip(self.all_values(&weights.first)).map(score).collect()
    }

    /// What the second sum takes, for each candidate.
    pub fn all_values(&self, first: &[AdditiveModel; 2]) -> Vec<Vec<f32>> {
        let first_sum = |a| first[self.complexity(a) as usize].sum(&self.own_values[a]);
        let sums: Vec<f32> = self.candidates.ids().map(first_sum).collect();
        let families = Families::new(&self.candidates, &self.variants, &self.words, &sums);
        let values =
            |a: CandidateId| self.own_values[a].iter().copied().chain(families.values(a)).collect();
        self.candidates.ids().map(values).collect()
    }
}

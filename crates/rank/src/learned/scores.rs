//! What the model makes of one set of candidates.

use serde::{Deserialize, Serialize};

use super::Group;
use super::evidences::{self, Families};
use super::meaning::{Meaning, dot};
use super::model::{Complexity, LearnedModel, Weights};
use super::profile::{CorpusProfile, Inputs};
use super::structure::full_keys;
use super::topic::word_profiles;
use super::words::{WordProfile, role_meanings};
use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::math::{pow, sum};

pub(super) type GroupSums = [f32; Group::ALL.len()];

/// One candidate's OT+. Base, groups and verdicts add up to the score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtPlus {
    /// The log-odds of an average candidate of its kind, simple or complex.
    pub base: f64,
    pub groups: Vec<(Group, f64)>,
    /// What the reviewer's verdicts add; `None` without any.
    pub verdicts: Option<f64>,
    pub score: f64,
}

/// The chance that a candidate with this OT+ is a term.
pub fn chance(score: f64) -> f64 {
    1.0 / (1.0 + pow(10.0, -score))
}

/// What the meanings of a candidate's head and modifier add.
pub(super) fn from_meanings(weights: &[f32], meanings: [Option<&Meaning>; 2]) -> f32 {
    let weighed = weights.as_chunks().0.iter().zip(meanings);
    weighed
        .map(|(weights, meaning)| meaning.map_or(0.0, |own| dot(weights, own.coordinates())))
        .sum()
}

/// All of OT+ that verdicts do not change.
pub(crate) struct LearnedScores {
    pub(super) words: Vec<WordProfile>,
    pub(super) groups: Vec<GroupSums>,
    bases: [f32; 2],
}

impl LearnedScores {
    pub(crate) fn new(inputs: &Inputs, model: &LearnedModel) -> Self {
        let Weights { first, second, meanings } = &model.weights;
        let kind = |a| Complexity::of(inputs.candidates, a) as usize;
        let words = word_profiles(inputs.counts, &model.word_list);
        let corpus = CorpusProfile::new(inputs, &words);

        // Both sums take these values, which are too many to keep.
        let (mut groups, mut first_sums, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for a in inputs.candidates.ids() {
            values.clear();
            evidences::add_own_values(&corpus.candidate(a), &mut values);
            first_sums.push(first[kind(a)].sum(&values));
            let mut steps = second[kind(a)].steps.iter().zip(&values);
            let mut sums = GroupSums::default();
            for &(group, evidences) in evidences::OWN {
                let of_group = steps.by_ref().take(evidences.len());
                of_group.for_each(|(steps, &value)| sums[group as usize] += steps.at(value));
            }
            sums[Group::Meaning as usize] =
                from_meanings(&meanings[kind(a)], role_meanings(inputs.candidates, &words, a));
            groups.push(sums);
        }

        let families = Families::new(inputs.candidates, inputs.variants, &words, &first_sums);
        for (a, sums) in inputs.candidates.ids().zip(&mut groups) {
            let steps = &second[kind(a)].steps[first[kind(a)].steps.len()..];
            for (steps, value) in steps.iter().zip(families.values(a)) {
                sums[Group::Family as usize] += steps.at(value);
            }
        }
        Self { groups, bases: [second[0].base, second[1].base], words }
    }

    fn base(&self, candidates: &Candidates, a: CandidateId) -> f64 {
        self.bases[Complexity::of(candidates, a) as usize].into()
    }

    pub(crate) fn score(&self, candidates: &Candidates, a: CandidateId) -> f64 {
        self.base(candidates, a) + sum(self.groups[a].map(f64::from))
    }

    /// The blend of its full words' meanings.
    pub(crate) fn meaning(&self, candidates: &Candidates, a: CandidateId) -> Option<Meaning> {
        let words = full_keys(candidates, a).map(|key| &self.words[key]);
        Meaning::mean(words.filter_map(|word| word.meaning.as_deref().cloned()))
    }

    pub(crate) fn parts(
        &self,
        candidates: &Candidates,
        a: CandidateId,
        verdicts: Option<f64>,
    ) -> OtPlus {
        OtPlus {
            base: self.base(candidates, a),
            groups: Group::ALL.iter().copied().zip(self.groups[a].map(f64::from)).collect(),
            verdicts,
            score: self.score(candidates, a) + verdicts.unwrap_or(0.0),
        }
    }
}

//! The trained model, and what it makes of one set of candidates.

use serde::{Deserialize, Serialize};

use super::Group;
use super::additive::Additive;
use super::evidences::{EVIDENCES, values};
use super::lexicon::Lexicon;
use super::relatives::{Families, RELATIVES};
use super::survey::Survey;
use super::words::{WordFacts, word_facts};
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::math::{pow, sum};
use crate::settings::Settings;

pub(super) type GroupSums = [f32; Group::ALL.len()];

pub struct LearnedModel {
    pub(super) lexicon: std::sync::Arc<Lexicon>,
    /// The first sum and the second, each for simple and for complex candidates.
    pub(super) sums: [[Additive; 2]; 2],
}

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

/// All of OT+ that verdicts do not change.
pub(crate) struct Learned {
    pub(super) words: Vec<WordFacts>,
    pub(super) groups: Vec<GroupSums>,
    bases: [f32; 2],
}

pub(super) fn kind(facts: &Facts, a: CandidateId) -> usize {
    usize::from(facts.candidates.length(a) > 1)
}

/// The model was trained on the default settings, so it sees OT's evidences through them.
pub(super) fn as_trained(facts: &Facts) -> Facts {
    Facts { settings: Settings::default(), remote: None, ..facts.clone() }
}

impl Learned {
    pub(crate) fn new(
        facts: &Facts,
        LearnedModel { lexicon, sums: [first, second] }: &LearnedModel,
    ) -> Self {
        let facts = &as_trained(facts);
        let words = word_facts(facts, lexicon);
        let survey = Survey::new(facts, &words);
        let mut groups = vec![GroupSums::default(); facts.candidates.len()];
        // Both sums take these values, which are too many to keep.
        let first_sums: Vec<f64> = groups
            .iter_mut()
            .zip(facts.candidates.ids())
            .map(|(groups, a)| {
                let values = values(&survey.seen(a));
                let contributions = second[kind(facts, a)].contributions(values.iter().copied());
                EVIDENCES
                    .iter()
                    .zip(contributions)
                    .for_each(|((group, ..), added)| groups[*group as usize] += added);
                first[kind(facts, a)].sum(&values)
            })
            .collect();
        let families = Families::new(facts, &words, &first_sums);
        for (a, groups) in facts.candidates.ids().zip(&mut groups) {
            let steps = &second[kind(facts, a)].steps[EVIDENCES.len()..];
            for (((group, ..), steps), value) in RELATIVES.iter().zip(steps).zip(families.values(a))
            {
                groups[*group as usize] += steps.heights[steps.bin(value)];
            }
        }
        Self { groups, bases: [second[0].base, second[1].base], words }
    }

    pub(crate) fn score(&self, facts: &Facts, a: CandidateId) -> f64 {
        f64::from(self.bases[kind(facts, a)]) + sum(self.groups[a].map(f64::from))
    }

    pub(crate) fn parts(&self, facts: &Facts, a: CandidateId, verdicts: Option<f64>) -> OtPlus {
        OtPlus {
            base: self.bases[kind(facts, a)].into(),
            groups: Group::ALL.iter().copied().zip(self.groups[a].map(f64::from)).collect(),
            verdicts,
            score: self.score(facts, a) + verdicts.unwrap_or(0.0),
        }
    }
}

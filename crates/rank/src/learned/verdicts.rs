//! Learns from a reviewer: a regularised logistic regression on the verdicts, with OT+ as its offset.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::Group;
use super::meaning::{AXES, add};
use super::model::Complexity;
use super::scores::LearnedScores;
use crate::candidates::Candidates;
use crate::ids::CandidateId;
use crate::math::exp;

/// How far each kind of weight may stray from 0: its prior standard deviation, in natural log-odds.
const LEVEL: f64 = 0.6;
const EVIDENCE: f64 = 0.5;
const MEANING: f64 = 1.6;
const STEM: f64 = 0.9;
const ROLE: f64 = 0.7;
const ROUNDS: usize = 25;
/// The latest verdicts, which bounds the time of a refit.
const MOST_VERDICTS: usize = 3000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// A written form.
    pub term: String,
    pub accepted: bool,
}

pub(crate) struct VerdictRegression {
    weights: Vec<f64>,
}

const DENSE: usize = 3 + Group::ALL.len() + AXES;

/// Calls `each` with every weight that bears on the candidate, and the value that it multiplies.
fn features(
    candidates: &Candidates,
    learned: &LearnedScores,
    a: CandidateId,
    mut each: impl FnMut(usize, f64),
) {
    let words = &learned.words;
    each(0, LEVEL);
    each(1 + Complexity::of(candidates, a) as usize, LEVEL);
    learned.groups[a]
        .iter()
        .enumerate()
        .for_each(|(at, &sum)| each(3 + at, EVIDENCE * LN_10 * f64::from(sum)));
    let keys = || candidates.modifiers(a).chain([candidates.head(a)]).map(|key| key.index());
    let mut meaning = [0.0; AXES];
    let share = 1.0 / keys().count() as f32;
    for word in keys().map(|key| &words[key]) {
        word.meaning.iter().for_each(|own| add(&mut meaning, own, share));
        each(DENSE + word.stem as usize, STEM);
    }
    meaning
        .iter()
        .enumerate()
        .for_each(|(at, &part)| each(DENSE - AXES + at, MEANING * f64::from(part)));
    each(DENSE + words.len() + candidates.head(a).index(), ROLE);
    candidates.modifiers(a).for_each(|key| each(DENSE + 2 * words.len() + key.index(), ROLE));
}

impl VerdictRegression {
    /// `None` if no verdict is about a candidate.
    pub(crate) fn new(
        candidates: &Candidates,
        learned: &LearnedScores,
        verdicts: &[Verdict],
    ) -> Option<Self> {
        let latest = &verdicts[verdicts.len().saturating_sub(MOST_VERDICTS)..];
        let number = |term: &str| {
            candidates.text.sequences_for(term).iter().find_map(|keys| candidates.number(keys))
        };
        let judged: Vec<(CandidateId, bool)> = latest
            .iter()
            .filter_map(|verdict| Some((number(&verdict.term)?, verdict.accepted)))
            .collect();
        let mut entries = Vec::new();
        for (row, &(a, _)) in judged.iter().enumerate() {
            features(candidates, learned, a, |weight, value| entries.push((weight, row, value)));
        }
        entries.sort_by_key(|&(weight, ..)| weight);

        // Newton's method, one weight at a time. The curvature is taken at its greatest, so no step overshoots.
        let mut log_odds: Vec<f64> =
            judged.iter().map(|&(a, _)| LN_10 * learned.score(candidates, a)).collect();
        let mut weights = vec![0.0; DENSE + 3 * learned.words.len()];
        for column in std::iter::repeat_n(entries.chunk_by(|a, b| a.0 == b.0), ROUNDS).flatten() {
            let weight = &mut weights[column[0].0];
            let (slope, curvature) =
                column.iter().fold((-*weight, 1.0), |(slope, curvature), &(_, row, value)| {
                    let error =
                        f64::from(u8::from(judged[row].1)) - 1.0 / (1.0 + exp(-log_odds[row]));
                    (slope + error * value, curvature + value * value / 4.0)
                });
            let step = slope / curvature;
            *weight += step;
            column.iter().for_each(|&(_, row, value)| log_odds[row] += step * value);
        }
        (!judged.is_empty()).then_some(Self { weights })
    }

    /// What the verdicts add to a candidate's OT+.
    pub(crate) fn added(
        &self,
        candidates: &Candidates,
        learned: &LearnedScores,
        a: CandidateId,
    ) -> f64 {
        let mut total = 0.0;
        features(candidates, learned, a, |weight, value| total += self.weights[weight] * value);
        total / LN_10
    }
}

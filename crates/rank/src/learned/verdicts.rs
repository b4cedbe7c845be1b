//! Learns from a reviewer: a regularised logistic regression on the verdicts, with OT+ as its offset.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::Group;
use super::meaning::AXES;
use super::model::Complexity;
use super::scores::LearnedScores;
use super::structure::full_keys;
use crate::candidates::Candidates;
use crate::ids::{CandidateId, Key};
use crate::math::exp;

/// How far each kind of weight may stray from 0: its prior standard deviation, in natural log-odds.
/// That of the level is wide, so that a reviewer's leniency is not put down to the words.
const LEVEL: f64 = 1.5;
const COMPLEXITY: f64 = 0.6;
const EVIDENCE: f64 = 0.5;
const MEANING: f64 = 1.6;
const STEM: f64 = 0.9;
const ROLE: f64 = 0.7;
const ROUNDS: usize = 25;
/// The latest verdicts, which bounds the time of a refit.
const MOST_VERDICTS: usize = 3000;
/// A stem that more candidates hold lifts each of them by less.
const SMALL_FAMILY: f64 = 25.0;

/// Where each kind of weight starts. The level is at 0, and each word has three at the end.
const COMPLEXITIES: usize = 1;
const GROUPS: usize = COMPLEXITIES + 2;
const MEANINGS: usize = GROUPS + Group::ALL.len();
const WORDS: usize = MEANINGS + AXES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// A written form.
    pub term: String,
    pub accepted: bool,
}

pub(crate) struct VerdictRegression {
    weights: Vec<f64>,
    /// For each stem, the candidates that hold it.
    family_sizes: Vec<u32>,
}

/// Calls `each` with every weight that bears on the candidate, and the value that it multiplies.
fn features(
    candidates: &Candidates,
    learned: &LearnedScores,
    a: CandidateId,
    mut each: impl FnMut(usize, f64),
) {
    each(0, LEVEL);
    each(COMPLEXITIES + Complexity::of(candidates, a) as usize, COMPLEXITY);
    for (at, &sum) in learned.groups[a].iter().enumerate() {
        each(GROUPS + at, EVIDENCE * LN_10 * f64::from(sum));
    }
    let mut meaning = [0.0; AXES];
    let share = MEANING / full_keys(candidates, a).count() as f64;
    for key in full_keys(candidates, a) {
        let word = &learned.words[key];
        let coordinates = word.meaning.iter().flat_map(|own| own.coordinates());
        meaning.iter_mut().zip(coordinates).for_each(|(sum, part)| *sum += part);
        each(WORDS + 3 * word.stem as usize, STEM);
        each(WORDS + 3 * key.index() + if key == candidates.head(a) { 1 } else { 2 }, ROLE);
    }
    for (at, &part) in meaning.iter().enumerate() {
        each(MEANINGS + at, share * f64::from(part));
    }
}

impl VerdictRegression {
    /// `None` if no verdict is about a candidate.
    pub(crate) fn new(
        candidates: &Candidates,
        learned: &LearnedScores,
        verdicts: &[Verdict],
    ) -> Option<Self> {
        let judgement = |verdict: &Verdict| {
            let sequences = candidates.text.sequences_for(&verdict.term);
            Some((sequences.iter().find_map(|keys| candidates.number(keys))?, verdict.accepted))
        };
        let latest = &verdicts[verdicts.len().saturating_sub(MOST_VERDICTS)..];
        let judged: Vec<(CandidateId, bool)> = latest.iter().filter_map(judgement).collect();
        if judged.is_empty() {
            return None;
        }
        let mut family_sizes = vec![0; learned.words.len()];
        for key in candidates.ids().flat_map(|a| full_keys(candidates, a)) {
            family_sizes[learned.words[key].stem as usize] += 1;
        }
        Some(Self { weights: fit(candidates, learned, &judged), family_sizes })
    }

    /// What the verdicts add to a candidate's OT+.
    ///
    /// Accepting some phrases with a word that hundreds hold would lift all of those above every
    /// other term. So what a candidate gains by its words is shared out among its largest family.
    pub(crate) fn added(
        &self,
        candidates: &Candidates,
        learned: &LearnedScores,
        a: CandidateId,
    ) -> f64 {
        let (mut general, mut by_words) = (0.0, 0.0);
        features(candidates, learned, a, |weight, value| {
            let sum = if weight < MEANINGS { &mut general } else { &mut by_words };
            *sum += self.weights[weight] * value;
        });
        if by_words > 0.0 {
            let size = |key: Key| self.family_sizes[learned.words[key].stem as usize];
            let largest = full_keys(candidates, a).map(size).max().unwrap_or_default();
            by_words *= (SMALL_FAMILY / f64::from(largest)).min(1.0).sqrt();
        }
        (general + by_words) / LN_10
    }
}

/// Newton's method, one weight at a time. The curvature is taken at its greatest, ¼, so no step
/// overshoots, and the chances need working out only once a round.
fn fit(
    candidates: &Candidates,
    learned: &LearnedScores,
    judged: &[(CandidateId, bool)],
) -> Vec<f64> {
    let mut entries = Vec::new();
    for (row, &(a, _)) in judged.iter().enumerate() {
        features(candidates, learned, a, |weight, value| entries.push((weight, row, value)));
    }
    entries.sort_by_key(|&(weight, ..)| weight);

    let mut log_odds: Vec<f64> =
        judged.iter().map(|&(a, _)| LN_10 * learned.score(candidates, a)).collect();
    let mut weights = vec![0.0; WORDS + 3 * learned.words.len()];
    for _ in 0..ROUNDS {
        let error = |(&(_, accepted), log_odds): (&(_, bool), &f64)| {
            f64::from(accepted) - 1.0 / (1.0 + exp(-log_odds))
        };
        let mut errors: Vec<f64> = judged.iter().zip(&log_odds).map(error).collect();
        for column in entries.chunk_by(|a, b| a.0 == b.0) {
            let weight = &mut weights[column[0].0];
            let (mut slope, mut curvature) = (-*weight, 1.0);
            for &(_, row, value) in column {
                slope += errors[row] * value;
                curvature += value * value / 4.0;
            }
            let step = slope / curvature;
            *weight += step;
            for &(_, row, value) in column {
                log_odds[row] += step * value;
                errors[row] -= step * value / 4.0;
            }
        }
    }
    weights
}

//! Matches each language's chances to the shares of terms in domains that a model has not seen.

use std::f32::consts::LN_10;

use termsift_rank::learned::Weights;

use super::boosting::Residual;
use super::labels::{Label, LabelledCorpus};
use super::training::train;

const FOLDS: usize = 2;
const ROUNDS: usize = 200;

/// For each corpus, its labels' scores by a model that was trained without it.
pub(super) fn held_out_scores(corpora: &[&LabelledCorpus]) -> Vec<Vec<f32>> {
    let model = |fold| {
        let others = corpora.iter().enumerate().filter(|(at, _)| at % FOLDS != fold);
        train(&others.map(|(_, corpus)| *corpus).collect::<Vec<_>>())
    };
    let models: Vec<Weights> = (0..FOLDS).map(model).collect();
    let scores = |(at, corpus): (usize, &&LabelledCorpus)| {
        corpus.labelled_rows(&corpus.table.scores(&models[at % FOLDS]))
    };
    corpora.iter().enumerate().map(scores).collect()
}

/// A scale and a shift of the log-odds. They change no rank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Calibration {
    pub scale: f32,
    pub shift: f32,
}

impl Calibration {
    /// A logistic regression, in which a label stands for all that it was drawn from.
    pub(super) fn fit(scored: &[(f32, Label)]) -> Self {
        let (mut scale, mut shift) = (0.5, 0.0);
        for round in 0..ROUNDS {
            let (mut slope, mut curvature) = (0.0, f32::EPSILON);
            let moves_scale = round % 2 == 1;
            for &(score, label) in scored {
                let residual = Residual::new(label.is_term, LN_10 * (scale * score + shift));
                let value = LN_10 * if moves_scale { score } else { 1.0 };
                slope += residual.slope * value / label.rate;
                curvature += residual.curvature * value * value / label.rate;
            }
            *(if moves_scale { &mut scale } else { &mut shift }) += slope / curvature;
        }
        Self { scale, shift }
    }

    pub(super) fn applied_to(self, mut weights: Weights) -> Weights {
        for (sum, meanings) in weights.second.iter_mut().zip(&mut weights.meanings) {
            sum.base = self.scale * sum.base + self.shift;
            let heights = sum.steps.iter_mut().flat_map(|steps| &mut steps.heights);
            heights.chain(meanings).for_each(|weight| *weight *= self.scale);
        }
        weights
    }
}

//! Fits OT+'s weights to the labelled candidates.

use std::f32::consts::LN_10;

use rayon::prelude::*;
use termsift_rank::learned::{AdditiveModel, Complexity, EvidenceTable, StepFunction, Weights};

use super::boosting::{Example, Residual, boost, pruned};
use super::labels::{Label, LabelledCorpus};

const KINDS: [Complexity; 2] = [Complexity::Simple, Complexity::Complex];
/// The odds are multiplied by f to this power, since a frequent term that is ranked low is a
/// worse fault than a rare one. It stops rising at `FREQUENT`.
const FREQUENCY_POWER: f32 = 0.55;
const FREQUENT: f32 = 100.0;
const MEANING_PENALTY: f32 = 3.0;
const MEANING_SWEEPS: usize = 3;

pub(super) fn train(corpora: &[&LabelledCorpus]) -> Weights {
    let own = |corpus: &&LabelledCorpus| corpus.labelled_rows(corpus.table.own_values());
    let own: Vec<_> = corpora.iter().map(own).collect();
    let first = KINDS.map(|kind| without_idle_edges(fit(corpora, &own, kind).0));

    let all = |corpus: &&LabelledCorpus| corpus.labelled_rows(&corpus.table.all_values(&first));
    let all: Vec<_> = corpora.par_iter().map(all).collect();
    let fits = KINDS.map(|kind| fit(corpora, &all, kind));
    let meanings = KINDS.map(|kind| {
        let meaning = |(corpus, _, label): (usize, _, &Label)| {
            corpora[corpus].table.meanings(label.candidate)
        };
        let meanings: Vec<_> = labels_of(corpora, kind).map(meaning).collect();
        fit_linear(&meanings, fits[kind as usize].1.clone())
    });
    let frequency = EvidenceTable::names().position(|name| name == "f").expect("f is an evidence");
    let second = fits.map(|(mut model, _)| {
        favour_the_frequent(&mut model.steps[frequency]);
        without_idle_edges(model)
    });
    Weights { first, second, meanings }
}

/// Each label of this kind, with its corpus's number and its own in that.
fn labels_of<'a>(
    corpora: &'a [&LabelledCorpus],
    kind: Complexity,
) -> impl Iterator<Item = (usize, usize, &'a Label)> {
    corpora.iter().enumerate().flat_map(move |(number, corpus)| {
        let labels = corpus.labels.iter().enumerate().map(move |(at, label)| (number, at, label));
        labels.filter(move |(.., label)| corpus.table.complexity(label.candidate) == kind)
    })
}

/// `rows` has the values for each label of each corpus.
fn fit(
    corpora: &[&LabelledCorpus],
    rows: &[Vec<Vec<f32>>],
    kind: Complexity,
) -> (AdditiveModel, Vec<Residual>) {
    let example = |(corpus, at, label): (usize, usize, &Label)| Example {
        corpus,
        values: &rows[corpus][at],
        is_term: label.is_term,
    };
    boost(&labels_of(corpora, kind).map(example).collect::<Vec<_>>(), corpora.len())
}

fn without_idle_edges(model: AdditiveModel) -> AdditiveModel {
    AdditiveModel { steps: model.steps.iter().map(pruned).collect(), ..model }
}

fn favour_the_frequent(StepFunction { edges, heights }: &mut StepFunction) {
    for (f, height) in edges.iter().chain([&FREQUENT]).zip(heights) {
        *height += FREQUENCY_POWER * libm::log10f(f.min(FREQUENT));
    }
}

/// Ridge regression on what the step functions left, one weight at a time.
fn fit_linear(rows: &[Vec<f32>], mut residuals: Vec<Residual>) -> Vec<f32> {
    let mut weights = vec![0.0; rows.first().map_or(0, Vec::len)];
    for at in (0..weights.len()).cycle().take(MEANING_SWEEPS * weights.len()) {
        let (mut slope, mut curvature) = (-MEANING_PENALTY * weights[at], MEANING_PENALTY);
        let column: Vec<f32> = rows.iter().map(|row| row[at]).collect();
        for (value, residual) in column.iter().zip(&residuals) {
            slope += residual.slope * value;
            curvature += residual.curvature * value * value;
        }
        let step = slope / curvature;
        weights[at] += step;
        for (value, residual) in column.iter().zip(&mut residuals) {
            residual.slope -= residual.curvature * value * step;
        }
    }
    weights.iter().map(|weight| weight / LN_10).collect()
}

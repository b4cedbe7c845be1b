//! Fits the model by boosting one-split trees. For the project's own tools; not a stable interface.

use std::f32::consts::LN_10;
use std::sync::Arc;

use super::additive::{Additive, Steps};
use super::evidences::values;
use super::lexicon::Lexicon;
use super::model::{LearnedModel, as_trained, kind};
use super::relatives::Families;
use super::survey::Survey;
use super::words::{WordFacts, word_facts};
use crate::analysis::Analysis;
use crate::evaluate::Evaluation;
use crate::facts::Facts;
use crate::text::Vocabulary;

const MOST_EDGES: usize = 23;
const ROUNDS: usize = 500;
/// The share of the evidences that may move in one round. It spreads the weight over those that say the same.
const ONE_IN: u32 = 10;
const MOVES_A_ROUND: usize = 4;
const SHRINKAGE: f32 = 0.06;
const DAMPING: f32 = 3.0;
/// A candidate counts for this much, plus that much times its chance: errors matter most near the top.
const WEIGHT: (f32, f32) = (0.25, 3.0);
/// A scale and a shift, since the model is too sure of itself on a new domain. They match its chances to the shares
/// of terms on held-out domains, and change no rank.
const CALIBRATION: (f32, f32) = (0.67, -0.33);

/// The word list that a model carries.
#[derive(Clone)]
pub struct WordList(Arc<Lexicon>);

impl WordList {
    pub fn of(model: &LearnedModel) -> Self {
        Self(model.lexicon.clone())
    }

    /// From sorted lines of a word, its frequency and its place, parted by tabs.
    pub fn from_tsv(text: &str) -> Option<Self> {
        let (mut words, mut frequencies, mut places) = (Vec::new(), Vec::new(), Vec::new());
        for mut fields in text.lines().map(|line| line.split('\t')) {
            words.push(fields.next()?);
            frequencies.push(fields.next()?.parse().ok()?);
            places.push(
                fields
                    .map(|field| field.parse().ok())
                    .collect::<Option<Vec<i8>>>()?
                    .try_into()
                    .ok()?,
            );
        }
        Some(Self(Arc::new(Lexicon { words: Vocabulary::from_sorted(words), frequencies, places })))
    }
}

/// One corpus's candidates, with their evidences and their right answers.
pub struct Examples {
    facts: Facts,
    words: Vec<WordFacts>,
    values: Vec<Vec<f32>>,
    /// A candidate's distinct forms that are gold terms, and all of them.
    answers: Vec<(u32, u32)>,
}

impl Examples {
    pub fn new(analysis: &Analysis, gold: &[String], list: &WordList) -> Self {
        let (facts, evaluation) = (as_trained(&analysis.facts), Evaluation::new(analysis, gold));
        let words = word_facts(&facts, &list.0);
        let survey = Survey::new(&facts, &words);
        let (values, answers) =
            (0..analysis.len()).map(|a| (values(&survey.seen(a)), evaluation.hits(a))).unzip();
        Self { facts, words, values, answers }
    }

    fn with_relatives(&self, first: &[Additive; 2]) -> Vec<Vec<f32>> {
        let sums: Vec<f64> = self
            .values
            .iter()
            .enumerate()
            .map(|(a, values)| first[kind(&self.facts, a)].sum(values))
            .collect();
        let families = Families::new(&self.facts, &self.words, &sums);
        self.values
            .iter()
            .enumerate()
            .map(|(a, values)| values.iter().copied().chain(families.values(a)).collect())
            .collect()
    }
}

pub fn train(corpora: &[&Examples], list: &WordList) -> LearnedModel {
    let fit = |values: Vec<&[Vec<f32>]>| {
        [0, 1].map(|wanted| {
            let rows =
                corpora.iter().zip(&values).enumerate().flat_map(|(corpus, (examples, values))| {
                    let of_kind =
                        (0..values.len()).filter(move |&a| kind(&examples.facts, a) == wanted);
                    of_kind.map(move |a| Row {
                        corpus,
                        values: &values[a],
                        hits: examples.answers[a].0 as f32,
                        forms: examples.answers[a].1 as f32,
                    })
                });
            boost(&rows.collect::<Vec<_>>(), corpora.len())
        })
    };
    let first = fit(corpora.iter().map(|examples| &examples.values[..]).collect());
    let widened: Vec<_> = corpora.iter().map(|examples| examples.with_relatives(&first)).collect();
    let mut second = fit(widened.iter().map(Vec::as_slice).collect());
    for sum in &mut second {
        sum.base = CALIBRATION.0 * sum.base + CALIBRATION.1;
        sum.steps
            .iter_mut()
            .flat_map(|steps| &mut steps.heights)
            .for_each(|height| *height *= CALIBRATION.0);
    }
    LearnedModel { lexicon: list.0.clone(), sums: [first, second] }
}

struct Row<'a> {
    corpus: usize,
    values: &'a [f32],
    hits: f32,
    forms: f32,
}

fn flat_steps(values: impl Iterator<Item = f32>) -> Steps {
    let mut known: Vec<f32> = values.filter(|value| !value.is_nan()).collect();
    known.sort_by(f32::total_cmp);
    // The top of a ranking is decided in the tails, so they get edges of their own.
    let shares = [0.01]
        .into_iter()
        .chain((1..MOST_EDGES - 3).map(|at| at as f32 / (MOST_EDGES - 3) as f32))
        .chain([0.975, 0.99, 0.997]);
    let mut edges: Vec<f32> = shares
        .filter_map(|share| known.get((share * known.len() as f32) as usize).copied())
        .collect();
    edges.dedup();
    Steps { heights: vec![0.0; edges.len() + 2], edges }
}

/// The gain of the best single split, and what it adds to each bin. The last bin, the unknown, is a leaf of its own.
fn best_split(bins: &[(f32, f32)]) -> (f32, Vec<f32>) {
    let add = |a: (f32, f32), b: &(f32, f32)| (a.0 + b.0, a.1 + b.1);
    let (height, gain) = (
        |(slope, curvature): (f32, f32)| slope / (curvature + DAMPING),
        |leaf: (f32, f32)| leaf.0 * leaf.0 / (leaf.1 + DAMPING),
    );
    let (&unknown, known) = bins.split_last().expect("there is a bin for the unknown");
    let leaves =
        |at: usize| [&known[..at], &known[at..]].map(|side| side.iter().fold((0.0, 0.0), add));
    let gains =
        (0..known.len()).map(|at| (leaves(at).map(gain).iter().sum::<f32>() + gain(unknown), at));
    let (best, at) =
        gains.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a bin for the known");
    let [below, above] = leaves(at).map(height);
    (
        best,
        (0..known.len())
            .map(|bin| if bin < at { below } else { above })
            .chain([height(unknown)])
            .collect(),
    )
}

/// Each corpus has a level of its own while fitting, so that no evidence learns to tell the corpora apart.
fn boost(rows: &[Row], corpora: usize) -> Additive {
    let evidences = rows.first().map_or(0, |row| row.values.len());
    let mut steps: Vec<Steps> =
        (0..evidences).map(|at| flat_steps(rows.iter().map(|row| row.values[at]))).collect();
    let bins: Vec<Vec<u8>> = steps
        .iter()
        .enumerate()
        .map(|(at, steps)| rows.iter().map(|row| steps.bin(row.values[at]) as u8).collect())
        .collect();
    let (mut sums, mut levels, mut random) = (vec![0.0; rows.len()], vec![-2.0f32; corpora], 1u32);
    for _ in 0..ROUNDS {
        let error = |(row, sum): (&Row, &f32)| {
            let chance = 1.0 / (1.0 + libm::expf(-sum - levels[row.corpus]));
            let weight = WEIGHT.0 + WEIGHT.1 * chance;
            (weight * (row.hits - row.forms * chance), weight * row.forms * chance * (1.0 - chance))
        };
        let errors: Vec<(f32, f32)> = rows.iter().zip(&sums).map(error).collect();
        let tally = |size: usize, bins: &mut dyn Iterator<Item = usize>| {
            let mut totals = vec![(0.0, 0.0); size];
            bins.zip(&errors).for_each(|(bin, error)| {
                totals[bin] = (totals[bin].0 + error.0, totals[bin].1 + error.1)
            });
            totals
        };
        let totals = tally(corpora, &mut rows.iter().map(|row| row.corpus));
        levels
            .iter_mut()
            .zip(totals)
            .for_each(|(level, (slope, curvature))| *level += 0.5 * slope / (curvature + DAMPING));

        let drawn = (0..evidences).filter(|_| {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (random >> 16).is_multiple_of(ONE_IN)
        });
        let mut splits: Vec<_> = drawn
            .map(|at| {
                (
                    at,
                    best_split(&tally(
                        steps[at].heights.len(),
                        &mut bins[at].iter().map(|&bin| bin.into()),
                    )),
                )
            })
            .collect();
        splits.sort_by(|a, b| b.1.0.total_cmp(&a.1.0));
        for (at, (_, heights)) in splits.into_iter().take(MOVES_A_ROUND) {
            steps[at]
                .heights
                .iter_mut()
                .zip(&heights)
                .for_each(|(total, height)| *total += SHRINKAGE * height);
            sums.iter_mut()
                .zip(&bins[at])
                .for_each(|(sum, &bin)| *sum += SHRINKAGE * heights[usize::from(bin)]);
        }
    }

    let mut base = levels.iter().sum::<f32>() / corpora as f32;
    for (steps, bins) in steps.iter_mut().zip(&bins) {
        let mean = bins.iter().map(|&bin| steps.heights[usize::from(bin)]).sum::<f32>()
            / rows.len() as f32;
        steps.heights.iter_mut().for_each(|height| *height = (*height - mean) / LN_10);
        base += mean;
    }
    Additive { base: base / LN_10, steps }
}

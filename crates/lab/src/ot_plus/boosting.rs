//! Fits one sum of step functions by boosting one-split trees.

use std::f32::consts::LN_10;
use std::ops::Add;

use termsift_rank::learned::{AdditiveModel, StepFunction};

const MOST_EDGES: usize = 23;
const ROUNDS: usize = 500;
/// The share of the evidences that may move in one round. It spreads the weight over those that
/// say the same.
const ONE_IN: u32 = 10;
const MOVES_A_ROUND: usize = 4;
const SHRINKAGE: f32 = 0.06;
const DAMPING: f32 = 3.0;

pub(super) struct Example<'a> {
    pub corpus: usize,
    pub values: &'a [f32],
    pub is_term: bool,
}

/// How the log-likelihood of some examples changes with their natural log-odds.
#[derive(Clone, Copy, Default)]
pub(super) struct Residual {
    pub slope: f32,
    pub curvature: f32,
}

impl Residual {
    pub(super) fn new(is_term: bool, log_odds: f32) -> Self {
        let chance = 1.0 / (1.0 + libm::expf(-log_odds));
        Self { slope: f32::from(is_term) - chance, curvature: chance * (1.0 - chance) }
    }

    fn newton_step(self) -> f32 {
        self.slope / (self.curvature + DAMPING)
    }

    fn gain(self) -> f32 {
        self.slope * self.newton_step()
    }
}

impl Add for Residual {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { slope: self.slope + other.slope, curvature: self.curvature + other.curvature }
    }
}

/// The model, and what it leaves unexplained of each example.
///
/// Each corpus has a level of its own while fitting, so that no evidence learns to tell the
/// corpora apart.
pub(super) fn boost(examples: &[Example], corpora: usize) -> (AdditiveModel, Vec<Residual>) {
    let evidences = examples.first().map_or(0, |example| example.values.len());
    let column = |at: usize| examples.iter().map(move |example| example.values[at]);
    let mut steps: Vec<StepFunction> = (0..evidences).map(|at| flat_steps(column(at))).collect();
    let bins: Vec<Vec<u8>> =
        (0..evidences).map(|at| column(at).map(|x| steps[at].bin(x) as u8).collect()).collect();

    let (mut sums, mut levels, mut random) = (vec![0.0; examples.len()], vec![-1.0; corpora], 1u32);
    let mut residuals = vec![Residual::default(); examples.len()];
    for _ in 0..ROUNDS {
        let mut by_corpus = vec![Residual::default(); corpora];
        for ((example, sum), residual) in examples.iter().zip(&sums).zip(&mut residuals) {
            *residual = Residual::new(example.is_term, sum + levels[example.corpus]);
            by_corpus[example.corpus] = by_corpus[example.corpus] + *residual;
        }
        levels.iter_mut().zip(by_corpus).for_each(|(level, all)| *level += 0.5 * all.newton_step());

        let drawn = (0..evidences).filter(|_| {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (random >> 16).is_multiple_of(ONE_IN)
        });
        let split = |at: usize| (at, best_split(&tally(&residuals, &bins[at], &steps[at])));
        let mut splits: Vec<(usize, Split)> = drawn.map(split).collect();
        splits.sort_by(|a, b| b.1.gain.total_cmp(&a.1.gain));
        for (at, Split { moves, .. }) in splits.into_iter().take(MOVES_A_ROUND) {
            steps[at].heights.iter_mut().zip(&moves).for_each(|(height, by)| *height += by);
            let moves = moves.as_slice();
            for (sum, &bin) in sums.iter_mut().zip(&bins[at]) {
                *sum += moves[bin as usize];
            }
        }
    }

    let mut base = levels.iter().sum::<f32>() / corpora as f32;
    for (steps, bins) in steps.iter_mut().zip(&bins) {
        let added = bins.iter().map(|&bin| steps.heights[usize::from(bin)]);
        let mean = added.sum::<f32>() / examples.len() as f32;
        steps.heights.iter_mut().for_each(|height| *height = (*height - mean) / LN_10);
        base += mean;
    }
    (AdditiveModel { base: base / LN_10, steps }, residuals)
}

/// Edges at the values' quantiles.
fn flat_steps(values: impl Iterator<Item = f32>) -> StepFunction {
    let mut known: Vec<f32> = values.filter(|value| value.is_finite()).collect();
    known.sort_by(f32::total_cmp);
    let even = (1..MOST_EDGES - 3).map(|at| at as f32 / (MOST_EDGES - 3) as f32);
    // The top of a ranking is decided in the tails, so they get edges of their own.
    let shares = [0.01].into_iter().chain(even).chain([0.975, 0.99, 0.997]);
    let quantile = |share: f32| known.get((share * known.len() as f32) as usize).copied();
    let mut edges: Vec<f32> = shares.filter_map(quantile).collect();
    edges.dedup();
    StepFunction { heights: vec![0.0; edges.len() + 2], edges }
}

fn tally(residuals: &[Residual], bins: &[u8], steps: &StepFunction) -> Vec<Residual> {
    let mut totals = vec![Residual::default(); steps.heights.len()];
    let by_bin = totals.as_mut_slice();
    for at in 0..bins.len() {
        by_bin[bins[at] as usize].slope += residuals[at].slope;
        by_bin[bins[at] as usize].curvature += residuals[at].curvature;
    }
    totals
}

struct Split {
    gain: f32,
    /// What it adds to each height.
    moves: Vec<f32>,
}

/// The last bin, the unknown, is a leaf of its own.
fn best_split(bins: &[Residual]) -> Split {
    let (&unknown, known) = bins.split_last().expect("there is a bin for the unknown");
    let total = |bins: &[Residual]| bins.iter().copied().fold(Residual::default(), Add::add);
    let leaves = |at: usize| [total(&known[..at]), total(&known[at..]), unknown];
    let gains = (0..known.len()).map(|at| (leaves(at).map(Residual::gain).iter().sum::<f32>(), at));
    let (gain, at) =
        gains.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a bin for the known");
    let [below, above, unknown] = leaves(at).map(|leaf| SHRINKAGE * leaf.newton_step());
    let moves = (0..known.len()).map(|bin| if bin < at { below } else { above });
    Split { gain, moves: moves.chain([unknown]).collect() }
}

/// The same function without the edges at which nothing changes, so that it is quicker to read.
pub(super) fn pruned(StepFunction { edges, heights }: &StepFunction) -> StepFunction {
    let steps = || (0..edges.len()).filter(|&at| heights[at] != heights[at + 1]);
    StepFunction {
        edges: steps().map(|at| edges[at]).collect(),
        heights: steps().chain([edges.len(), edges.len() + 1]).map(|at| heights[at]).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_log_odds_of_the_evidence_that_matters_and_ignores_the_other() {
        // The first value is 0, 1 or unknown, and a tenth, nine tenths or half are terms.
        let values: Vec<[f32; 2]> =
            (0..3000).map(|at| [[0.0, 1.0, f32::NAN][at / 1000], (at / 10 % 2) as f32]).collect();
        let example = |(at, values): (usize, _)| Example {
            corpus: 0,
            values,
            is_term: at % 10 < [1, 9, 5][at / 1000],
        };
        let examples: Vec<_> = values.iter().map(|row| &row[..]).enumerate().map(example).collect();
        let (mut model, _) = boost(&examples, 1);
        model.steps = model.steps.iter().map(pruned).collect();
        for (value, odds) in [(0.0, 1.0 / 9.0), (1.0, 9.0), (f32::NAN, 1.0f32)] {
            for other in [0.0, 1.0] {
                let sum = model.sum(&[value, other]);
                assert!((sum - odds.log10()).abs() < 0.1, "{value}, {other}: {sum}");
            }
        }
    }
}

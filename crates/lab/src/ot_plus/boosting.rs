//! Fits one sum of step functions by boosting one-split trees.

use std::f32::consts::LN_10;

use termsift_rank::learned::{AdditiveModel, StepFunction};

const MOST_EDGES: usize = 23;
const ROUNDS: usize = 500;
/// The share of the evidences that may move in one round. It spreads the weight over those that say the same.
const ONE_IN: u32 = 10;
const MOVES_A_ROUND: usize = 4;
const SHRINKAGE: f32 = 0.06;
const DAMPING: f32 = 3.0;
/// A candidate counts for this much, plus that much times its chance: errors matter most near the top.
const WEIGHT: (f32, f32) = (0.25, 3.0);

pub(super) struct Example<'a> {
    pub corpus: usize,
    pub values: &'a [f32],
    pub hits: f32,
    pub forms: f32,
}

fn flat_steps(values: impl Iterator<Item = f32>) -> StepFunction {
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
    StepFunction { heights: vec![0.0; edges.len() + 2], edges }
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
pub(super) fn boost(rows: &[Example], corpora: usize) -> AdditiveModel {
    let evidences = rows.first().map_or(0, |row| row.values.len());
    let mut steps: Vec<StepFunction> =
        (0..evidences).map(|at| flat_steps(rows.iter().map(|row| row.values[at]))).collect();
    let bins: Vec<Vec<u8>> = steps
        .iter()
        .enumerate()
        .map(|(at, steps)| rows.iter().map(|row| steps.bin(row.values[at]) as u8).collect())
        .collect();
    let (mut sums, mut levels, mut random) = (vec![0.0; rows.len()], vec![-2.0f32; corpora], 1u32);
    for _ in 0..ROUNDS {
        let error = |(row, sum): (&Example, &f32)| {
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
    AdditiveModel { base: base / LN_10, steps }
}

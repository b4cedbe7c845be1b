//! A logistic regression of the labelled pairs on their evidence.

use std::collections::HashMap;

use anyhow::Result;
use termsift::internal::TermPairs;
use termsift_align::Evidence;

use crate::sources;

const RIDGE: f64 = 0.3;
const STEPS: usize = 400;
const BANDS: [f64; 6] = [0.0, 0.2, 0.5, 0.8, 0.95, 1.0];

/// A labelled pair: 1 for the starting odds, then each evidence's value.
pub(super) struct Example {
    values: Vec<f64>,
    is_right: bool,
}

/// The labelled pairs that are still proposed.
pub(super) fn examples(memory: &str, pairs: &[TermPairs]) -> Result<Vec<Example>> {
    let table =
        sources::text(&sources::in_repository(&format!("crates/align/labels/{memory}.tsv")))?;
    let label = |line: &str| {
        let (pair, label) = line.rsplit_once('\t')?;
        Some((pair.to_lowercase(), label == "1"))
    };
    let mut labels: HashMap<_, _> = table.lines().skip(1).filter_map(label).collect();
    let proposed = pairs.iter().flat_map(|pair| pair.equivalents.iter().map(move |it| (pair, it)));
    let examples = proposed.filter_map(|(pair, equivalent)| {
        let is_right =
            labels.remove(&format!("{}\t{}", pair.term, equivalent.term).to_lowercase())?;
        let values = equivalent.parts.iter().map(|&(_, value)| f64::from(value));
        Some(Example { values: [1.0].into_iter().chain(values).collect(), is_right })
    });
    Ok(examples.collect())
}

impl Example {
    fn chance(&self, weights: &[f64]) -> f64 {
        termsift_align::logistic(self.values.iter().zip(weights).map(|(x, w)| x * w).sum())
    }
}

fn sign(evidence: Evidence) -> f64 {
    if evidence == Evidence::Length { -1.0 } else { 1.0 }
}

/// Newton's method, one weight at a time.
pub(super) fn weights(examples: &[Example]) -> Vec<f64> {
    let mut weights = vec![0.0; Evidence::ALL.len() + 1];
    for at in (0..weights.len()).cycle().take(STEPS * weights.len()) {
        let ridge = if at == 0 { 0.0 } else { RIDGE };
        let (mut slope, mut curvature) = (ridge * weights[at], ridge);
        for example in examples {
            let (p, x) = (example.chance(&weights), example.values[at]);
            slope += (p - f64::from(example.is_right)) * x;
            curvature += p * (1.0 - p) * x * x;
        }
        weights[at] -= slope / curvature;
        // The evidences overlap, and a weight of the wrong sign would explain nothing.
        if at > 0 && weights[at] * sign(Evidence::ALL[at - 1]) < 0.0 {
            weights[at] = 0.0;
        }
    }
    weights
}

/// Each memory's pairs are judged by weights fitted to the other memory's.
pub(super) fn calibration(memories: &[Vec<Example>]) -> Vec<Vec<String>> {
    let mut judged = Vec::new();
    for (own, other) in memories.iter().zip(memories.iter().rev()) {
        let weights = weights(other);
        judged.extend(own.iter().map(|example| (example.chance(&weights), example.is_right)));
    }
    let row = |band: &[f64]| {
        let inside = judged.iter().filter(|(chance, _)| (band[0]..band[1]).contains(chance));
        let count = inside.clone().count();
        let chance = inside.clone().map(|(chance, _)| chance).sum::<f64>() / count as f64;
        let right = inside.filter(|(_, is_right)| *is_right).count() as f64 / count as f64;
        let band = format!("{:.0}–{:.0}%", 100.0 * band[0], 100.0 * band[1]);
        vec![band, count.to_string(), format!("{chance:.2}"), format!("{right:.2}")]
    };
    BANDS.windows(2).map(row).collect()
}

pub(super) fn source_code(weights: &[f64]) -> String {
    let arms = Evidence::ALL.iter().zip(&weights[1..]);
    let arms: String = arms
        .map(|(evidence, weight)| format!("            Self::{evidence:?} => {weight:.2},\n"))
        .collect();
    format!(
        "//! Written by `cargo xtask pairs --train`, from the pairs in `labels/`.

use crate::evidence::Evidence;

/// In natural log-odds.
pub const STARTING_ODDS: f64 = {:.2};

impl Evidence {{
    /// What it adds to the log-odds, for each unit of its value.
    pub fn weight(self) -> f64 {{
        match self {{
{arms}        }}
    }}
}}
",
        weights[0]
    )
}

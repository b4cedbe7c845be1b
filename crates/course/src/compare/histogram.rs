//! How one measure's scores are spread.

use serde::{Deserialize, Serialize};

const BINS: usize = 30;
/// The bins stop here, or a few huge scores would squeeze all the rest into one.
const LAST_QUANTILE: f64 = 0.98;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    pub from: f64,
    pub bin_width: f64,
    pub counts: Vec<u32>,
    /// How many scores lie beyond the last bin.
    pub beyond: usize,
    pub highest: f64,
}

impl Histogram {
    /// `None` without scores.
    pub fn new(mut scores: Vec<f64>) -> Option<Self> {
        scores.sort_by(f64::total_cmp);
        let (from, highest) = (*scores.first()?, *scores.last()?);
        let bulk = scores[(LAST_QUANTILE * scores.len() as f64) as usize];
        let to = if highest - from > 1.5 * (bulk - from) { bulk } else { highest };
        let bin_width = if to > from { (to - from) / BINS as f64 } else { 1.0 };
        let within = scores.partition_point(|&score| score <= to);
        let mut counts = vec![0; BINS];
        for score in &scores[..within] {
            counts[(((score - from) / bin_width) as usize).min(BINS - 1)] += 1;
        }
        Some(Self { from, bin_width, counts, beyond: scores.len() - within, highest })
    }
}

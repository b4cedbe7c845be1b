//! Smooths counts with a Zipf-Mandelbrot law, p_r ∝ (r + q)^−s, fitted by maximum likelihood.

use serde::{Deserialize, Serialize};

use crate::math::{at_least_half, exp, expm1, lgamma, ln, log1p, pow, sum};

const MAX_S: f64 = 4.0;
const MAX_Q: f64 = 1000.0;

/// The candidates of one corpus by rank and frequency, and the law that fits them best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ZipfFit {
    /// `None` with fewer than three distinct counts; then nothing is smoothed.
    pub law: Option<Law>,
    /// One for each distinct count, the highest first.
    pub groups: Vec<RankGroup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Law {
    pub s: f64,
    pub q: f64,
    /// The candidates' total count, divided by Σ (r + q)^−s over their ranks.
    pub scale: f64,
}

/// The ranks, counted from 1, of the candidates that share a count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankGroup {
    pub first_rank: u32,
    pub last_rank: u32,
    pub f: u32,
    /// f̂: the mean of what the law expects at these ranks.
    pub smoothed: f64,
}

/// The groups from which a count takes its smoothed value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    Own(RankGroup),
    /// No candidate has the count, which lies between these two.
    Between {
        above: RankGroup,
        below: RankGroup,
    },
    /// The count lies beyond this end.
    Beyond(RankGroup),
}

impl Law {
    /// The count that the law expects at a rank.
    pub fn expected(&self, rank: f64) -> f64 {
        self.scale * pow(rank + self.q, -self.s)
    }
}

impl RankGroup {
    fn ranks(&self) -> f64 {
        f64::from(self.last_rank - self.first_rank + 1)
    }
}

impl ZipfFit {
    pub(crate) fn new(counts: impl Iterator<Item = u32>) -> Self {
        let mut counts: Vec<u32> = counts.filter(|&f| f > 0).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        let mut last_rank = 0;
        let group = |equal: &[u32]| {
            let first_rank = last_rank + 1;
            last_rank += equal.len() as u32;
            RankGroup { first_rank, last_rank, f: equal[0], smoothed: equal[0].into() }
        };
        let mut groups: Vec<RankGroup> = counts.chunk_by(|a, b| a == b).map(group).collect();
        let law = (groups.len() >= 3).then(|| fit(&groups, counts.len() as u32));
        if let Some(Law { s, q, scale }) = law {
            for group in &mut groups {
                group.smoothed =
                    scale * power_sum(group.first_rank, group.last_rank, s, q) / group.ranks();
            }
        }
        Self { law, groups }
    }

    /// `None` if nothing is smoothed.
    pub fn basis(&self, count: u32) -> Option<Basis> {
        self.law?;
        let at = self.groups.partition_point(|group| group.f > count);
        match (at.checked_sub(1).map(|above| self.groups[above]), self.groups.get(at).copied()) {
            (_, Some(same)) if same.f == count => Some(Basis::Own(same)),
            (Some(above), Some(below)) => Some(Basis::Between { above, below }),
            (above, below) => above.or(below).map(Basis::Beyond),
        }
    }

    /// f̂ for any count.
    pub fn smooth(&self, count: u32) -> f64 {
        let f = at_least_half(count);
        match self.basis(count) {
            None => f,
            Some(Basis::Own(group)) => group.smoothed,
            Some(Basis::Between { above, below }) => {
                let share =
                    ln(f / f64::from(below.f)) / ln(f64::from(above.f) / f64::from(below.f));
                below.smoothed * pow(above.smoothed / below.smoothed, share)
            }
            Some(Basis::Beyond(end)) => f * end.smoothed / f64::from(end.f),
        }
    }
}

fn fit(groups: &[RankGroup], ranks: u32) -> Law {
    let total = sum(groups.iter().map(|group| f64::from(group.f) * group.ranks()));
    // For one q the log-likelihood is concave in s.
    let best_s = |q: f64| {
        let log_ranks = |group: &RankGroup| {
            lgamma(f64::from(group.last_rank) + q + 1.0) - lgamma(f64::from(group.first_rank) + q)
        };
        let mean_log_rank =
            sum(groups.iter().map(|group| f64::from(group.f) * log_ranks(group))) / total;
        maximise(0.0, MAX_S, |s| -s * mean_log_rank - ln(power_sum(1, ranks, s, q)))
    };
    // q is searched on a log scale: first on a grid, in case there is more than one peak.
    const STEPS: u8 = 10;
    let (step, likelihood) = (log1p(MAX_Q) / f64::from(STEPS), |x: f64| best_s(expm1(x)).1);
    let grid = (0..=STEPS).map(|index| f64::from(index) * step).map(|x| (x, likelihood(x)));
    let peak = grid.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(x, _)| x);
    let q = expm1(maximise((peak - step).max(0.0), (peak + step).min(log1p(MAX_Q)), likelihood).0);
    let s = best_s(q).0;
    Law { s, q, scale: total / power_sum(1, ranks, s, q) }
}

/// Golden-section search for the peak of a function: its place and its height.
fn maximise(mut low: f64, mut high: f64, height: impl Fn(f64) -> f64) -> (f64, f64) {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    let probe = |from: f64, to: f64| {
        let x = from + GOLDEN * (to - from);
        (x, height(x))
    };
    let (mut left, mut right) = (probe(high, low), probe(low, high));
    while high - low > 1e-6 {
        if left.1 > right.1 {
            (high, right) = (right.0, left);
            left = probe(high, low);
        } else {
            (low, left) = (left.0, right);
            right = probe(low, high);
        }
    }
    left
}

/// Σ (r + q)^−s from `first` to `last`: term by term for the top ranks, then by Euler-Maclaurin.
fn power_sum(first: u32, last: u32, s: f64, q: f64) -> f64 {
    const TOP_RANKS: u32 = 16;
    let term = |x: f64| exp(-s * ln(x));
    let top = sum((first..=last.min(TOP_RANKS)).map(|rank| term(f64::from(rank) + q)));
    if last <= TOP_RANKS {
        return top;
    }
    let (a, b) = (f64::from(first.max(TOP_RANKS + 1)) + q, f64::from(last) + q);
    let (at_a, at_b, span) = (term(a), term(b), ln(b / a));
    let integral = a * at_a * if s == 1.0 { span } else { expm1((1.0 - s) * span) / (1.0 - s) };
    let correction = |x: f64| s / (12.0 * x) - s * (s + 1.0) * (s + 2.0) / (720.0 * x * x * x);
    top + integral + (at_a + at_b) / 2.0 + at_a * correction(a) - at_b * correction(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_power_sum_equals_the_sum_of_its_terms() {
        for (first, last) in [(1, 5), (1, 5000), (10, 17), (40, 40), (300, 90_000)] {
            for (s, q) in [(0.0, 0.0), (0.7, 2.5), (1.0, 0.0), (4.0, 0.0), (2.0, 1000.0)] {
                let slow: f64 = (first..=last).map(|rank| (f64::from(rank) + q).powf(-s)).sum();
                assert!(
                    (power_sum(first, last, s, q) / slow - 1.0).abs() < 1e-6,
                    "{first} {s} {q}"
                );
            }
        }
    }

    #[test]
    fn the_fit_recovers_the_law_that_made_the_counts() {
        let counts =
            (1..=2000).map(|rank| (1e9 * (f64::from(rank) + 7.0).powf(-1.3)).round() as u32);
        let law = ZipfFit::new(counts).law.unwrap();
        assert!((law.s - 1.3).abs() < 1e-4 && (law.q - 7.0).abs() < 1e-2, "{law:?}");
    }

    #[test]
    fn two_distinct_counts_are_left_as_they_are() {
        let fit = ZipfFit::new([5, 5, 1, 0].into_iter());
        assert_eq!([0, 1, 3, 5, 9].map(|f| fit.smooth(f)), [0.5, 1.0, 3.0, 5.0, 9.0]);
    }
}

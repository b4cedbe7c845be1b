//! A sum of step functions, one for each evidence.

/// What one evidence's value adds to the log-odds.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Steps {
    /// Rising. A value at or below the first has the first height, and so on.
    pub edges: Vec<f32>,
    /// One more than the edges, then one for an unknown value.
    pub heights: Vec<f32>,
}

impl Steps {
    pub(super) fn bin(&self, value: f32) -> usize {
        if value.is_nan() {
            self.edges.len() + 1
        } else {
            self.edges.partition_point(|&edge| edge < value)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Additive {
    /// The log-odds of an average candidate: each evidence's steps average 0.
    pub base: f32,
    pub steps: Vec<Steps>,
}

impl Additive {
    pub(super) fn contributions(
        &self,
        values: impl IntoIterator<Item = f32>,
    ) -> impl Iterator<Item = f32> {
        self.steps.iter().zip(values).map(|(steps, value)| steps.heights[steps.bin(value)])
    }

    pub(super) fn sum(&self, values: &[f32]) -> f64 {
        f64::from(self.base + self.contributions(values.iter().copied()).sum::<f32>())
    }
}

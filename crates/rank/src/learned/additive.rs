//! A sum of step functions, one for each evidence.

/// What one evidence's value adds to the log-odds.
#[derive(Clone, Debug, PartialEq)]
pub struct StepFunction {
    /// Rising. A value at or below the first has the first height, and so on.
    pub edges: Vec<f32>,
    /// One more than the edges, then one for an unknown value.
    pub heights: Vec<f32>,
}

impl StepFunction {
    /// Which of the heights a value gets. NaN is the unknown value.
    pub fn bin(&self, value: f32) -> usize {
        if value.is_nan() {
            self.edges.len() + 1
        } else {
            self.edges.partition_point(|&edge| edge < value)
        }
    }

    pub(super) fn at(&self, value: f32) -> f32 {
        self.heights[self.bin(value)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct AdditiveModel {
    /// The log-odds of an average candidate: each evidence's steps average 0.
    pub base: f32,
    pub steps: Vec<StepFunction>,
}

impl AdditiveModel {
    pub fn sum(&self, values: &[f32]) -> f64 {
        let added = self.steps.iter().zip(values).map(|(steps, &value)| steps.at(value));
        f64::from(self.base + added.sum::<f32>())
    }
}

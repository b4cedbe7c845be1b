//! A sum of step functions, one for each evidence.

use serde::{Deserialize, Serialize};

/// What one evidence's value adds to the log-odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepFunction {
    /// Rising. A value at or below the first has the first height, and so on.
    pub edges: Vec<f32>,
    /// One more than the edges, then one for an unknown value.
    pub heights: Vec<f32>,
}

impl StepFunction {
    /// Which of the heights a value gets. NaN is the unknown value.
    pub fn bin(&self, value: f32) -> usize {
        // The edges are so few that counting beats a search.
        let below: u32 = self.edges.iter().map(|&edge| u32::from(edge < value)).sum();
        if value.is_nan() { self.edges.len() + 1 } else { below as usize }
    }

    pub(super) fn at(&self, value: f32) -> f32 {
        self.heights[self.bin(value)]
    }

    fn is_sound(&self) -> bool {
        self.heights.len() == self.edges.len() + 2 && self.heights.iter().all(|h| h.is_finite())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdditiveModel {
    /// The log-odds of an average candidate: each evidence's steps average 0.
    pub base: f32,
    pub steps: Vec<StepFunction>,
}

impl AdditiveModel {
    pub fn sum(&self, values: &[f32]) -> f32 {
        let added = self.steps.iter().zip(values).map(|(steps, &value)| steps.at(value));
        self.base + added.sum::<f32>()
    }

    pub(super) fn is_sound(&self, evidences: usize) -> bool {
        let steps = &self.steps;
        self.base.is_finite()
            && steps.len() == evidences
            && steps.iter().all(StepFunction::is_sound)
    }
}

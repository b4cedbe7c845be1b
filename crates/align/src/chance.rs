//! From the evidence to the chance that a pair is right.

use crate::evidence::Evidence;
use crate::weights::STARTING_ODDS;

/// A value for each of [`Evidence::ALL`].
pub(crate) type Values = [f32; Evidence::ALL.len()];

pub(crate) fn chance(values: &Values) -> f64 {
    let parts = Evidence::ALL.iter().zip(values);
    let sum: f64 = parts.map(|(evidence, &value)| evidence.weight() * f64::from(value)).sum();
    logistic(STARTING_ODDS + sum)
}

/// From natural log-odds to a chance.
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

//! O_2: 1 − e^(−f/N).

use super::{Definition, Observation};
use crate::math::{at_least_half, expm1, log};

pub(super) const DEFINITION: Definition = Definition {
    description: "the Poisson chance that a document holds the candidate",
    from_paper: false,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    log(-expm1(-at_least_half(seen.count.f) / f64::from(seen.documents)))
}

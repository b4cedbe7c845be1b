//! O_3: P(a)·P(a^h) for a complex candidate, and 1 for a simple one.

use super::{Definition, Observation};
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    description: "the chance of the candidate times the chance of its head",
    from_paper: true,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    seen.head.map_or(0.0, |head| log(seen.candidate.p * head.p))
}

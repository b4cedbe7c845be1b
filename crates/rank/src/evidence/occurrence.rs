//! O_1: P(a).

use super::{Definition, Observation};
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    description: "the chance of meeting the candidate at any one word",
    from_paper: false,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    log(seen.candidate.p)
}

//! O_4: P(a) / (1 − P(a)).

use super::{Definition, Observation};
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    description: "the odds of the candidate against anything else",
    from_paper: true,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    log(seen.candidate.p / (1.0 - seen.candidate.p))
}

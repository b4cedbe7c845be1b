//! O_5: P(a) · Π (1 − P(b)) over all other candidates b.

use super::{Definition, Observation};
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    description: "the chance of this candidate and of no other",
    from_paper: false,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    log(seen.candidate.p) + seen.log_others_absent
}

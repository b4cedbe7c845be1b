//! O_6: df / N.

use super::{Definition, Observation};
use crate::math::{at_least_half, log};

pub(super) const DEFINITION: Definition = Definition {
    description: "the share of the documents that hold the candidate",
    from_paper: false,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    log(at_least_half(seen.count.df) / f64::from(seen.documents))
}

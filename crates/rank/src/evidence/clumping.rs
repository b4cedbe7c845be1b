//! O_7: (f − df + ½)/(f + 1), the smoothed chance of a repeat under Katz's K mixture.

use super::{Definition, Observation};
use crate::math::log;

pub(super) const DEFINITION: Definition = Definition {
    description: "the chance that a document which uses the candidate repeats it",
    from_paper: false,
    log_quantity,
};

fn log_quantity(seen: &Observation) -> f64 {
    let (f, df) = (f64::from(seen.count.f), f64::from(seen.count.df));
    log((f - df + 0.5) / (f + 1.0))
}

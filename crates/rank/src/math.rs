//! Functions that give the same bits on every platform, which the standard library's do not.

pub(crate) use libm::{exp, expm1, lgamma, log as ln, log1p, log2, log10 as log, pow};

/// Rounds to 10 significant digits, the precision at which scores tie.
pub(crate) fn significant(value: f64) -> f64 {
    if value.abs() < 1e-290 {
        return 0.0;
    }
    let scale = pow(10.0, 9.0 - log(value.abs()).floor());
    (value * scale).round() / scale
}

/// A sum that is 0 for no values, where the standard library's is -0.
pub(crate) fn sum(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, |total, value| total + value)
}

/// A count in which 0 is taken as ½, so that it can be divided by.
pub(crate) fn at_least_half(count: u32) -> f64 {
    f64::from(count).max(0.5)
}

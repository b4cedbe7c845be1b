//! Ways to make one value of many. NaN stands for "unknown", and is passed over.

pub(super) const UNKNOWN: f32 = f32::NAN;

pub(super) fn flag(is_so: bool) -> f32 {
    f32::from(is_so)
}

pub(super) fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values
        .filter(|value| !value.is_nan())
        .fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub(super) fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(UNKNOWN, f32::min)
}

pub(super) fn most(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(UNKNOWN, f32::max)
}

pub(super) fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() {
        UNKNOWN
    } else {
        *values.select_nth_unstable_by(middle, f32::total_cmp).1
    }
}

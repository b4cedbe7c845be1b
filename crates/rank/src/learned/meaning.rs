//! Directions in the space of word meanings.

pub(super) const AXES: usize = 64;
pub(super) type Meaning = [f32; AXES];

pub(super) fn add(sum: &mut Meaning, other: &Meaning, weight: f32) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += weight * other);
}

pub(super) fn dot(a: &Meaning, b: &Meaning) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub(super) fn unit(direction: Meaning) -> Option<Meaning> {
    let length = dot(&direction, &direction).sqrt();
    (length > 0.0).then(|| direction.map(|part| part / length))
}

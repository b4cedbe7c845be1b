//! Directions in the space of word meanings, which all languages share.

use std::array;

pub(super) const AXES: usize = 64;

/// What a word or a phrase means, roughly. A word and its translation have like meanings.
#[derive(Clone, Debug, PartialEq)]
pub struct Meaning([f32; AXES]);

impl Meaning {
    /// The direction of a point; `None` for the origin.
    pub(super) fn towards(point: [f32; AXES]) -> Option<Self> {
        let length = dot(&point, &point).sqrt();
        (length > 0.0).then(|| Self(point.map(|part| part / length)))
    }

    /// The direction of the weighted sum.
    pub(super) fn blend(parts: impl Iterator<Item = (Self, f32)>) -> Option<Self> {
        let add = |sum: [f32; AXES], (part, weight): (Self, f32)| {
            array::from_fn(|axis| sum[axis] + weight * part.0[axis])
        };
        Self::towards(parts.fold([0.0; AXES], add))
    }

    pub(super) fn mean(parts: impl Iterator<Item = Self>) -> Option<Self> {
        Self::blend(parts.map(|part| (part, 1.0)))
    }

    /// A vector of length 1.
    pub fn coordinates(&self) -> &[f32; AXES] {
        &self.0
    }

    /// The cosine: 1 for the same meaning, and about 0 for unrelated ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0)
    }
}

/// Summed in lanes, which lets the compiler use vector instructions.
pub(super) fn dot(a: &[f32; AXES], b: &[f32; AXES]) -> f32 {
    let mut lanes = [0.0; 8];
    for at in (0..AXES).step_by(lanes.len()) {
        for lane in 0..lanes.len() {
            lanes[lane] += a[at + lane] * b[at + lane];
        }
    }
    lanes.iter().sum()
}

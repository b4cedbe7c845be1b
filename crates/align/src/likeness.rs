//! How much two words look like translations, before any text is counted.

use crate::units::Word;

/// Below these, words are as alike as unrelated ones often are.
const CHANCE_SPELLING: f32 = 0.5;
const CHANCE_MEANING: f32 = 0.45;

/// From 0 to 1.
pub(crate) fn likeness(a: &Word, b: &Word) -> f32 {
    1.0 - (1.0 - in_spelling(a, b)) * (1.0 - in_meaning(a, b))
}

pub(crate) fn in_spelling(a: &Word, b: &Word) -> f32 {
    above(CHANCE_SPELLING, a.spelling.likeness(&b.spelling))
}

pub(crate) fn in_meaning(a: &Word, b: &Word) -> f32 {
    // Eight sums at once let the compiler use vector instructions.
    let mut sums = [0.0; 8];
    for (a, b) in a.meaning.chunks(8).zip(b.meaning.chunks(8)) {
        sums.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (x, y))| *sum += x * y);
    }
    above(CHANCE_MEANING, sums.iter().sum())
}

fn above(chance: f32, value: f32) -> f32 {
    ((value - chance) / (1.0 - chance)).clamp(0.0, 1.0)
}

//! Common English words: how frequent each is, and roughly what it means.

use crate::text::Vocabulary;

pub(super) const AXES: usize = 64;
pub(super) type Meaning = [f32; AXES];

pub(super) struct Lexicon {
    pub words: Vocabulary,
    /// Tenths of the Zipf scale: log of the uses in a billion words.
    pub frequencies: Vec<u8>,
    /// Each from −7 to 7.
    pub places: Vec<[i8; AXES]>,
}

impl Lexicon {
    pub(super) fn zipf(&self, word: &str) -> Option<f64> {
        Some(f64::from(self.frequencies[self.words.key(word)?]) / 10.0)
    }

    /// A direction, from the listed parts of the word.
    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        let mut sum = [0.0; AXES];
        for key in word.split(['-', '/']).filter_map(|part| self.words.key(part)) {
            add(&mut sum, &self.places[key].map(f32::from), 1.0);
        }
        unit(sum)
    }
}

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

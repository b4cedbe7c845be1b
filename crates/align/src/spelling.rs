//! How alike two words are spelt.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A word's letters, without accents.
pub(crate) struct Spelling {
    letters: Vec<char>,
    /// A bit for each pair of neighbouring letters, to rule out most comparisons at once.
    bigrams: u128,
}

/// Longer words are compared by their beginnings.
const MAX_LETTERS: usize = 32;
/// Short words are too often alike by chance.
const MIN_LETTERS: usize = 4;

pub(crate) fn unaccented(word: &str) -> impl Iterator<Item = char> {
    word.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase)
}

impl Spelling {
    pub(crate) fn new(word: &str) -> Self {
        let letters: Vec<char> = unaccented(word).take(MAX_LETTERS).collect();
        let bit = |pair: &[char]| 1 << ((pair[0] as u32 * 29 + pair[1] as u32) % 127);
        Self { bigrams: letters.windows(2).map(bit).fold(0, |all, bit: u128| all | bit), letters }
    }

    /// Melamed's longest common subsequence ratio, or 0 for words that have little in common.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        let (a, b) = (&self.letters, &other.letters);
        if a == b {
            return 1.0;
        }
        let shared = (self.bigrams & other.bigrams).count_ones() as usize;
        let longer = a.len().max(b.len());
        let is_word = |letters: &[char]| {
            letters.len() >= MIN_LETTERS && letters.iter().any(|letter| letter.is_alphabetic())
        };
        if shared < 2 || shared * 4 < longer || !is_word(a) || !is_word(b) {
            return 0.0;
        }
        let mut row = [0_u8; MAX_LETTERS + 1];
        for x in a {
            let mut diagonal = 0;
            for (j, y) in b.iter().enumerate() {
                let longest = if x == y { diagonal + 1 } else { row[j].max(row[j + 1]) };
                diagonal = std::mem::replace(&mut row[j + 1], longest);
            }
        }
        f32::from(row[b.len()]) / longer as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeness(a: &str, b: &str) -> f32 {
        Spelling::new(a).likeness(&Spelling::new(b))
    }

    #[test]
    fn cognates_share_most_of_their_letters_in_order() {
        assert_eq!(likeness("government", "gouvernement"), 10.0 / 12.0);
        assert_eq!(likeness("energy", "Énergie"), 5.0 / 7.0);
        assert_eq!(likeness("blade", "moyeu"), 0.0);
    }

    #[test]
    fn numbers_and_short_words_are_alike_only_when_equal() {
        assert_eq!(likeness("2019", "2019"), 1.0);
        assert_eq!(likeness("12019", "12018"), 0.0);
        assert_eq!(likeness("car", "carte"), 0.0);
    }
}

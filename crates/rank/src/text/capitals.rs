//! Counts an abbreviation apart from an ordinary word that it spells, as "WHO" and "who".

use termsift_parse::Tag;

use super::Word;
use super::shape::FormTraits;

/// Longer words in capitals are taken for emphasis.
const LONGEST: usize = 5;

/// Whether the token is in capitals for a reason of its own, and not as part of a heading.
pub(super) fn stands_out(sentence: &[Word], at: usize, traits: &[FormTraits]) -> bool {
    let of = |word: &Word| &traits[word.form as usize];
    let neighbours = || [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| sentence.get(at));
    (2..=LONGEST).contains(&of(&sentence[at]).capitals)
        && neighbours().all(|word| of(word).capitals <= LONGEST)
        && sentence[at.saturating_sub(8)..].iter().take(17).any(|word| of(word).has_lower_case)
}

/// How the tokens with one key are used.
#[derive(Clone, Copy, Default)]
pub(super) struct Uses {
    pub all: u32,
    nouns: u32,
    /// Alone in brackets, as where a text defines an abbreviation.
    bracketed: bool,
    lower_case: bool,
    lower_case_and_no_noun: bool,
}

impl Uses {
    pub(super) fn add(&mut self, word: &Word, traits: &FormTraits, is_bracketed: bool) {
        self.all += 1;
        // Taggers take "WHO" and "IT" for the pronouns.
        self.nouns += u32::from(word.is_noun() || word.tag == Tag::Pron);
        self.bracketed |= is_bracketed;
        self.lower_case |= traits.is_lower_case;
        self.lower_case_and_no_noun |=
            traits.is_lower_case && !word.is_noun() && word.tag != Tag::X;
    }

    /// For the uses of a word in capitals: whether they are an abbreviation's and not emphasis.
    pub(super) fn is_abbreviation(self) -> bool {
        self.bracketed || 2 * self.nouns > self.all
    }

    /// Whether the same letters without capitals are another word. A noun may be just a lazy
    /// spelling, as "pdf" is, unless the text defines the abbreviation.
    pub(super) fn differs_from(self, ordinary: Uses) -> bool {
        self.is_abbreviation()
            && (ordinary.lower_case_and_no_noun || (self.bracketed && ordinary.lower_case))
    }
}

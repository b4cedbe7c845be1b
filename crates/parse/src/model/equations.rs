//! What a word could be in an equation.

use crate::lexicon::{Lexicon, LexiconEntry};

#[derive(Clone, Copy)]
pub(crate) enum Role {
    None,
    Operator,
    Variable,
}

/// Two-letter words from this frequency up are never variables.
const EVERYDAY: u8 = 10;

impl Role {
    pub(crate) fn of(folded: &str, entry: LexiconEntry, lexicon: &Lexicon) -> Self {
        let mut characters = folded.chars();
        match std::array::from_fn(|_| characters.next()) {
            [Some('=' | '+' | '^' | '×' | '÷' | '±' | '∀'..='⋿'), None, _] => Self::Operator,
            [Some(_), None, _] if lexicon.rules.words.letters.has_exactly(folded) => Self::None,
            [Some(first), None, _] if first.is_alphabetic() => Self::Variable,
            [Some(first), _, None] if first.is_alphabetic() && entry.frequency < EVERYDAY => {
                Self::Variable
            }
            _ => Self::None,
        }
    }
}

//! The result of parsing, compact enough to pass between workers.

use crate::{Relation, Tag};

/// One token of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// Byte offset of the token's first character in the original text.
    pub start: u32,
    /// Byte offset just past its last character.
    pub end: u32,
    /// Index in [`Parsed::strings`] of its form: as written, but for ligatures and line breaks.
    pub form: u32,
    /// Index in [`Parsed::strings`] of its lemma.
    pub lemma: u32,
    /// Position in the sentence of the token it depends on, counted from 1; 0 for a root.
    pub head: u16,
    pub tag: Tag,
    pub relation: Relation,
}

/// The sentences of one text. Their dependencies never form a cycle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    /// The forms and lemmas that tokens refer to.
    pub strings: Vec<Box<str>>,
    pub tokens: Vec<Token>,
    /// For each sentence, the index in `tokens` just past its last token.
    pub sentence_ends: Vec<u32>,
}

impl Parsed {
    pub fn sentences(&self) -> impl Iterator<Item = &[Token]> {
        let starts = std::iter::once(&0).chain(&self.sentence_ends);
        starts.zip(&self.sentence_ends).map(|(&from, &to)| &self.tokens[from as usize..to as usize])
    }

    pub fn form(&self, token: &Token) -> &str {
        &self.strings[token.form as usize]
    }

    pub fn lemma(&self, token: &Token) -> &str {
        &self.strings[token.lemma as usize]
    }
}

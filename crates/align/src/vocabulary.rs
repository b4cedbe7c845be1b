//! The keys by which two phrases count as one equivalent.

use rustc_hash::FxHashMap;
use termsift_parse::{Parsed, Tag, Token};

/// A written form has one key however it is tagged, or a slip of the tagger would split an equivalent in two.
#[derive(Default)]
pub(crate) struct Vocabulary {
    by_form: FxHashMap<String, u32>,
    by_lemma: FxHashMap<String, u32>,
}

impl Vocabulary {
    /// A form that is ever a noun or an adjective takes that lemma.
    pub(crate) fn new<'a>(texts: impl Iterator<Item = &'a Parsed>) -> Self {
        let mut vocabulary = Self::default();
        for parsed in texts {
            for token in parsed.tokens.iter().filter(|it| matches!(it.tag, Tag::Noun | Tag::Adj)) {
                vocabulary.key(parsed, token);
            }
        }
        vocabulary
    }

    pub(crate) fn key(&mut self, parsed: &Parsed, token: &Token) -> u32 {
        *self.by_form.entry(parsed.form(token).to_lowercase()).or_insert_with_key(|form| {
            let is_inflected = matches!(token.tag, Tag::Noun | Tag::Propn | Tag::Adj | Tag::Verb);
            let lemma =
                if is_inflected { parsed.lemma(token).to_lowercase() } else { form.clone() };
            let next = self.by_lemma.len() as u32;
            *self.by_lemma.entry(lemma).or_insert(next)
        })
    }
}

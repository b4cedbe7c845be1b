//! Which words can play which part in a term.

use serde::Deserialize;
use termsift_parse::{Relation, Tag};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Patterns {
    keyed_by_lemma: Vec<String>,
    pub conjunctions: Vec<String>,
    pub possessive_endings: Vec<String>,
    participle_endings: Vec<String>,
    verbal_noun_endings: Vec<String>,
    /// Adjectives that work as determiners.
    pub quantifiers: Vec<String>,
    /// Abbreviations that point elsewhere, without their full stop.
    pub pointers: Vec<String>,
}

impl Patterns {
    pub(crate) fn is_keyed_by_lemma(&self, tag: Tag) -> bool {
        self.keyed_by_lemma.iter().any(|name| name == tag.name())
    }

    pub(crate) fn is_participle(&self, tag: Tag, relation: Relation, form: &str) -> bool {
        let has_ending = || self.participle_endings.iter().any(|ending| form.ends_with(ending));
        tag == Tag::Verb && (relation == Relation::Amod || has_ending())
    }

    pub(crate) fn is_verbal_noun(&self, tag: Tag, form: &str) -> bool {
        tag == Tag::Verb && self.verbal_noun_endings.iter().any(|ending| form.ends_with(ending))
    }
}

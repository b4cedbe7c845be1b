//! Reads `language.toml`: the rules that go into the model, and what only training needs.

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::rules::{Rules, WordList};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recipe {
    /// Gzipped CoNLL-U files. Every path starts from the data folder.
    pub treebanks: Vec<String>,
    /// Treebanks whose habits of tagging differ from those of the first.
    #[serde(default)]
    pub other_treebanks: Vec<String>,
    pub test: String,
    /// Gzipped JSON Lines files of untagged text.
    pub general: Vec<String>,
    /// Whether wordfreq and simplemma add words and lemmas.
    #[serde(default)]
    pub word_list: bool,
    /// A folder of text for spaCy to label.
    pub labelled_text: Option<String>,
    /// The most words that the lexicon may have.
    pub lexicon_size: usize,
    /// Words that a noun often follows.
    pub before_nouns: WordList,
    pub before_verbs: WordList,
    /// Words that open a numbered caption.
    pub captions: Vec<String>,
    pub present: Option<Present>,
}

/// How to put a verb in the present tense, where its plural is its lemma.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Present {
    pub irregular: WordList,
    /// Nouns that take a plural verb without a plural ending.
    pub plural_subjects: WordList,
    /// Pairs of a lemma's ending and the singular's. The first that fits is taken.
    pub singular: Vec<[String; 2]>,
}

pub(super) fn read(language: &Path) -> Result<(Rules, Recipe)> {
    let path = language.join("language.toml");
    let read = || -> Result<_> {
        let mut table: toml::Table = std::fs::read_to_string(&path)?.parse()?;
        let recipe = table.remove("training").context("[training] is missing")?;
        Ok((table.try_into()?, recipe.try_into()?))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

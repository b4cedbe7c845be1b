//! The words that give away a passage to leave out.

use rustc_hash::FxHashSet;
use serde::Deserialize;

/// All in lower case.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Cues {
    pub reference_headings: Vec<String>,
    /// The two tokens that follow a first author's name, without full stops.
    pub and_others: Vec<[String; 2]>,
    /// The language's commonest words.
    pub own_words: FxHashSet<String>,
    /// The commonest words of other languages, less those that this one has too.
    pub foreign_words: FxHashSet<String>,
}

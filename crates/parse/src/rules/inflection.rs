//! What a language says of the endings of its words.

use serde::{Deserialize, Serialize};

use super::WordList;

/// Endings by which the tagger finds a word's relatives in the lexicon.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Families {
    /// Endings that suggest a plural, the commonest first.
    pub plural: WordList,
    pub not_plural: WordList,
    /// Endings, each with what can take its place in the stem. The first that fits is taken.
    pub inflections: Vec<(String, WordList)>,
    /// Endings of a stem that a verb's ending replaces.
    pub stem_endings: WordList,
    /// What a verb drops from its root, and what it adds.
    pub verbal: Vec<[String; 2]>,
    /// What a stem takes in other parts of speech.
    pub derived: WordList,
}

/// What learned lemmas need to be told.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EditHints {
    /// Pairs of what an inflected stem has and what its lemma has in that place.
    pub inner: Vec<[String; 2]>,
    /// Endings of participles, which have an adjective's lemma where they modify a noun.
    pub participles: WordList,
}

/// Lemmas by rule, for a language that inflects with a few suffixes.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Suffixes {
    pub vowels: String,
    /// The suffix that plurals and verbs share.
    pub regular: String,
    /// Its longer spellings, each with its stem's ending, and whether that stem wins a tie.
    pub spellings: Vec<(String, String, bool)>,
    pub plurals: Plurals,
    pub verbs: Verbs,
}

/// A pair is a plural and its singular.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plurals {
    pub irregular: Vec<[String; 2]>,
    /// These hold in compounds too.
    pub irregular_endings: Vec<[String; 2]>,
    /// These hold only where the singular is a known word.
    pub possible_endings: Vec<[String; 2]>,
    /// Nouns that only look plural.
    pub invariant: WordList,
    /// Endings of such nouns, and longer endings that are plural all the same.
    pub invariant_endings: WordList,
    pub countable_endings: WordList,
    /// Endings that are plural only where the singular is as frequent.
    pub doubtful_endings: WordList,
    /// Endings of names for peoples, which are plural in spite of their capital.
    pub peoples: WordList,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Verbs {
    /// Pairs of an ending and the infinitive's.
    pub irregular_endings: Vec<[String; 2]>,
    /// Suffixes before which a root doubles its last consonant or drops `silent`.
    pub endings: WordList,
    /// Endings of infinitives that only look inflected.
    pub invariant_endings: WordList,
    pub silent: String,
    /// Endings of unknown roots that take `silent`.
    pub before_silent: WordList,
    /// Consonants that an infinitive can have twice at its end, and those that never double.
    pub double: String,
    pub single: String,
}

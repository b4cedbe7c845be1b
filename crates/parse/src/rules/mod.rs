//! What `language.toml` says of a language. Training copies it into the model.

mod inflection;

use serde::{Deserialize, Serialize};

pub(crate) use inflection::{Families, Plurals, Suffixes, Verbs};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub code: String,
    pub name: String,
    pub words: Words,
    pub abbreviations: Abbreviations,
    pub families: Families,
    /// Without them, lemmas are learned from the treebanks.
    #[serde(default)]
    pub suffixes: Option<Suffixes>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Words {
    /// Words that neither end a heading nor belong to a name.
    pub function: WordList,
    /// Words of one letter, which are never variables.
    pub letters: WordList,
    /// Words that follow a suspended hyphen, as in "pre- and post-processing".
    pub coordinators: WordList,
    /// Endings that are tokens of their own.
    pub clitics: WordList,
    /// Words that are two tokens.
    pub fused: Vec<[String; 2]>,
    /// Units that are typed against their number, besides the international symbols.
    pub units: WordList,
    /// Syllables that are words too, but take no hyphen.
    pub prefixes: WordList,
    pub suffixes: WordList,
}

/// Each is listed without its last full stop.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Abbreviations {
    /// These always lead on to more.
    pub leading: WordList,
    /// These lead on to a name, in just this letter case.
    pub titles: WordList,
    /// These lead on to a number, and are otherwise words or units.
    pub numbering: WordList,
    /// These can also end a sentence.
    pub others: WordList,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct WordList(Vec<String>);

impl WordList {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether it has the word in any letter case.
    pub(crate) fn has(&self, word: &str) -> bool {
        if word.is_ascii() {
            self.iter().any(|known| known.eq_ignore_ascii_case(word))
        } else {
            self.has_exactly(&word.to_lowercase())
        }
    }

    pub(crate) fn has_exactly(&self, word: &str) -> bool {
        self.iter().any(|known| known == word)
    }

    pub(crate) fn has_ending_of(&self, word: &str) -> bool {
        self.iter().any(|ending| word.ends_with(ending))
    }
}

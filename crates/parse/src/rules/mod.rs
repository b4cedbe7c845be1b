//! What `language.toml` says of a language. Training copies it into the model.

mod inflection;
mod phrase;

use serde::{Deserialize, Serialize};

use crate::endings::without_ending;
pub(crate) use inflection::{EditHints, Families, Plurals, Suffixes, Verbs};
use phrase::TaggedPhrase;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub code: String,
    pub name: String,
    #[serde(default)]
    pub writing: Writing,
    pub words: Words,
    pub abbreviations: Abbreviations,
    pub families: Families,
    /// Without them, lemmas are learned from the treebanks.
    #[serde(default)]
    pub suffixes: Option<Suffixes>,
    #[serde(default)]
    pub edits: EditHints,
    /// Only for a language that writes its compounds as one word.
    #[serde(default)]
    pub compounds: Option<Compounds>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Writing {
    pub decimal_comma: bool,
    /// Whether every noun has a capital.
    pub capitalised_nouns: bool,
    /// Whether an adjective that is made from a name keeps its capital.
    pub capitalised_adjectives: bool,
    /// Pairs of a bare capital and the accented one for which it is often typed.
    pub unaccented_capitals: Vec<[String; 2]>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Compounds {
    /// Pairs of how a modifier ends in a compound, and how it ends alone.
    pub links: Vec<[String; 2]>,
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
    /// Words that are tokens of their own before an apostrophe, listed without it.
    pub elisions: WordList,
    /// Words that are one token in spite of a clitic, an elision or an apostrophe.
    pub whole: WordList,
    /// Endings that are put in brackets to make them optional, as in "bolt(s)".
    pub optional_endings: WordList,
    /// Phrases whose tags are fixed.
    pub tagged: Vec<TaggedPhrase>,
    /// Words that are two tokens.
    pub fused: Vec<[String; 2]>,
    /// Units that are typed against their number, besides the international symbols.
    pub units: WordList,
    /// Syllables that are words too, but take no hyphen and make no compound.
    pub prefixes: WordList,
    pub suffixes: WordList,
}

impl Words {
    pub(crate) fn is_whole(&self, word: &str) -> bool {
        self.whole.has(&word.replace('’', "'"))
    }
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
    /// Words before and after which a number with a full stop is an ordinal.
    pub before_ordinals: WordList,
    pub after_ordinals: WordList,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct WordList(Vec<String>);

impl WordList {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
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
        self.iter().any(|ending| without_ending(word, ending).is_some())
    }
}

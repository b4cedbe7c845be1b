//! What a language says about terms. It is data: `languages/CODE/terms.toml`.

mod classes;
mod collation;
mod cues;
mod inflection;
mod pattern;
mod patterns;
mod spelling;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub(crate) use classes::Classes;
pub(crate) use cues::Cues;
pub(crate) use inflection::{Gender, Inflection};
pub(crate) use pattern::{Pattern, Steps};
pub(crate) use patterns::{HeadSide, Patterns, SpecialWords};
pub(crate) use spelling::Spelling;

/// For a language of which nothing is known but its Universal Dependencies.
const NEUTRAL: &str = include_str!("neutral.toml");

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the description of the language's terms cannot be read: {0}")]
pub struct LanguageError(#[from] toml::de::Error);

/// A language's term patterns, inflections, spellings and alphabet.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Language {
    code: String,
    name: String,
    /// Letters with a place of their own in the alphabet, each with the letter that it follows.
    #[serde(default)]
    letters_after: Vec<(char, char)>,
    pub(crate) patterns: Patterns,
    #[serde(default)]
    pub(crate) inflection: Inflection,
    #[serde(default)]
    pub(crate) spelling: Spelling,
    #[serde(default, rename = "leave-out")]
    pub(crate) cues: Cues,
    /// The sources of the built-in contrast, which only its builder reads.
    #[serde(default, rename = "contrast")]
    _contrast: IgnoredAny,
}

impl Language {
    /// Reads a `terms.toml`.
    pub fn from_toml(text: &str) -> Result<Self, LanguageError> {
        Ok(toml::from_str(text)?)
    }

    /// Patterns that go by tags alone, for parsed text in a language that has no `terms.toml`.
    pub fn neutral(code: &str) -> Self {
        let neutral = Self::from_toml(NEUTRAL).expect("the tests read it");
        Self { code: code.into(), name: code.into(), ..neutral }
    }

    /// Its ISO 639 code.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Its name in English.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Texts sorted by this stand in the order of the language's dictionaries.
    pub fn sort_key(&self, text: &str) -> String {
        collation::sort_key(text, &self.letters_after)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::neutral("und")
    }
}

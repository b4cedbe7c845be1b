//! How nouns and adjectives change their endings.

use serde::Deserialize;

/// Endings, each with what replaces it. They are tried in order.
#[derive(Clone, Default, Deserialize)]
pub(crate) struct Endings(Vec<(String, String)>);

impl Endings {
    pub(crate) fn replace(&self, word: &str) -> impl Iterator<Item = String> {
        self.0.iter().filter_map(move |(old, new)| Some([word.strip_suffix(old)?, new].concat()))
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Inflection {
    /// From a form that a user writes and the corpus lacks, to its key.
    pub to_key: Endings,
    /// What an abbreviation adds in the plural.
    pub abbreviation_plural: String,
    /// Whether every noun has a capital, which then says nothing about names.
    pub nouns_have_capitals: bool,
    /// From an adjective beside a plural noun to its singular. Where none fits, that is its lemma.
    pub singular_adjectives: Endings,
    /// For a language in which a headword's adjective depends on a gender that its form hides.
    pub genders: Vec<Gender>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gender {
    /// The words that can stand before a singular noun of this gender.
    pub determiners: Vec<String>,
    /// From any inflected adjective to the headword's. Where none fits, that is its lemma.
    pub adjectives: Endings,
}

//! The one description of a language's terms. The phrase filter, merging, every candidate set and
//! the contrastive table all read it; `docs/measures.md` explains each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use termsift_parse::Tag;

use super::Classes;
use super::pattern::{Pattern, PatternError, symbols};
use crate::data_file::fingerprint;

/// Which noun of a phrase is its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HeadSide {
    First,
    Last,
    NearestRoot,
}

/// Words in lower case.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct WordSet(Vec<String>);

impl WordSet {
    pub(crate) fn has(&self, lower_case: &str) -> bool {
        self.0.iter().any(|word| word == lower_case)
    }

    pub(crate) fn ends(&self, word: &str) -> bool {
        self.0.iter().any(|ending| word.ends_with(ending))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The words that patterns cannot tell by their tags.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SpecialWords {
    /// Without any, every word tagged CCONJ is one.
    pub conjunctions: WordSet,
    pub possessives: WordSet,
    pub participle_endings: WordSet,
    /// Of verbs that another text may use as nouns.
    pub verbal_noun_endings: WordSet,
    /// Adjectives that work as determiners.
    pub quantifiers: WordSet,
    /// Abbreviations that point elsewhere, without their full stop.
    pub pointers: WordSet,
    /// Nouns after which a number is a place in a document, a date or a sum.
    pub pointer_nouns: WordSet,
    /// Nouns after which a number or letter is a label.
    pub label_nouns: WordSet,
    /// Prefixes whose bracket is part of a name.
    pub bracket_prefixes: WordSet,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Description {
    head: HeadSide,
    /// Whether adjectives agree with their noun, and so are keyed by lemma as nouns are.
    adjectives_agree: bool,
    phrase: String,
    link: String,
    wide: Vec<String>,
    longest: Vec<String>,
    recurring: Vec<String>,
    #[serde(default)]
    words: SpecialWords,
    #[serde(default)]
    classes: BTreeMap<String, WordSet>,
}

#[derive(Debug, thiserror::Error)]
enum DescriptionError {
    #[error("in `{0}`, {1}")]
    Pattern(&'static str, PatternError),
    #[error("a language can have at most {} classes of its own", Classes::MOST_LISTS)]
    TooManyClasses,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "Description")]
pub(crate) struct Patterns {
    pub head: HeadSide,
    pub adjectives_agree: bool,
    pub words: SpecialWords,
    lists: Vec<WordSet>,
    /// A noun with its modifiers.
    pub phrase: Pattern,
    /// What can stand between two phrases that merge.
    pub link: Pattern,
    /// Phrases with or without links between them.
    pub unit: Pattern,
    /// `wide` adds every match.
    pub wide: Pattern,
    /// `wide` adds the matches that lie in no other.
    pub longest: Pattern,
    /// `wide` adds the matches whose words occur together more than once.
    pub recurring: Pattern,
    pub fingerprint: u64,
}

impl TryFrom<Description> for Patterns {
    type Error = DescriptionError;

    fn try_from(given: Description) -> Result<Self, DescriptionError> {
        if given.classes.len() > Classes::MOST_LISTS {
            return Err(DescriptionError::TooManyClasses);
        }
        let class = |name: &str| {
            let own = given.classes.keys().position(|own| own == name).map(Classes::of_list);
            own.or_else(|| Classes::from_name(name))
        };
        let compile = |field, source: &str| {
            let spelt_out = symbols(source).flat_map(|symbol| match symbol {
                "phrase" => ["(", &given.phrase, ")"],
                "link" => ["(", &given.link, ")"],
                _ => [symbol, " ", ""],
            });
            Pattern::new(&spelt_out.collect::<String>(), class)
                .map_err(|error| DescriptionError::Pattern(field, error))
        };
        Ok(Self {
            phrase: compile("phrase", "phrase")?,
            link: compile("link", "link")?,
            unit: compile("phrase", "phrase (link? phrase)*")?,
            wide: compile("wide", &given.wide.join("|"))?,
            longest: compile("longest", &given.longest.join("|"))?,
            recurring: compile("recurring", &given.recurring.join("|"))?,
            fingerprint: fingerprint(&postcard::to_allocvec(&given).unwrap_or_default()),
            head: given.head,
            adjectives_agree: given.adjectives_agree,
            words: given.words,
            lists: given.classes.into_values().collect(),
        })
    }
}

impl Patterns {
    pub(crate) fn is_keyed_by_lemma(&self, tag: Tag) -> bool {
        matches!(tag, Tag::Noun | Tag::Propn) || (tag == Tag::Adj && self.adjectives_agree)
    }

    /// The language's own classes that list this word.
    pub(crate) fn listed_classes(&self, lower_case: &str) -> Classes {
        let listing = self.lists.iter().enumerate().filter(|(_, list)| list.has(lower_case));
        listing.fold(Classes::NONE, |classes, (number, _)| classes | Classes::of_list(number))
    }

    /// Between them they match every candidate of every set.
    pub(crate) fn of_candidates(&self) -> [&Pattern; 4] {
        [&self.unit, &self.wide, &self.longest, &self.recurring]
    }
}

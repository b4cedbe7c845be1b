//! The head-driven left-right filter (unithood paper, section 3.1), on Universal Dependencies.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Relation, Tag};

use crate::text::{MAX_WORDS, Shape, Word};

/// The filter looks at one token. Tokens are counted from 0 within their sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The noun whose phrase is growing.
    pub noun: usize,
    /// That noun, or a neighbour of the phrase on its left or right.
    pub token: usize,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Starts,
    Joins,
    JoinsHyphenated,
    WrongTag,
    Possessive,
    Taken,
    Unattached,
    TooLong,
    NotAWord,
}

impl Outcome {
    /// Whether the token is now in the phrase.
    pub fn is_in(self) -> bool {
        matches!(self, Self::Starts | Self::Joins | Self::JoinsHyphenated)
    }

    /// Ends a sentence that starts with the token.
    pub fn description(self) -> &'static str {
        match self {
            Self::Starts => "is a noun in no phrase yet, so it starts one",
            Self::Joins => "modifies the phrase, and joins it",
            Self::JoinsHyphenated => "is a hyphenated modifier, and joins whatever its tag",
            Self::WrongTag => "is not a noun, an adjective or a foreign word",
            Self::Possessive => "is a possessive",
            Self::Taken => "is in another phrase",
            Self::Unattached => "does not depend on a word of the phrase",
            Self::TooLong => "would make the phrase longer than ten words",
            Self::NotAWord => "is a number, an address or a piece of an equation",
        }
    }
}

/// The phrases of a sentence, from left to right.
pub(crate) fn phrases(sentence: &[Word], mut observe: impl FnMut(Step)) -> Vec<Range<usize>> {
    let mut nouns: Vec<usize> = (0..sentence.len()).filter(|&at| sentence[at].is_noun()).collect();
    nouns.sort_by_key(|&noun| sentence[noun].depth);
    let mut taken = vec![false; sentence.len()];
    let mut phrases = Vec::new();
    for noun in nouns {
        let mut admit = |token, outcome: Outcome| {
            observe(Step { noun, token, outcome });
            outcome.is_in()
        };
        let start = if is_word(&sentence[noun]) { Outcome::Starts } else { Outcome::NotAWord };
        if taken[noun] || !admit(noun, start) {
            continue;
        }
        let mut phrase = noun..noun + 1;
        let mut joins =
            |token, phrase: &Range<usize>| admit(token, consider(sentence, &taken, phrase, token));
        while phrase.start > 0 && joins(phrase.start - 1, &phrase) {
            phrase.start -= 1;
        }
        while phrase.end < sentence.len() && joins(phrase.end, &phrase) {
            phrase.end += 1;
        }
        taken[phrase.clone()].fill(true);
        phrases.push(phrase);
    }
    phrases.sort_unstable_by_key(|phrase| phrase.start);
    phrases
}

/// Whether a reader could take the token for part of a term.
pub(crate) fn is_word(word: &Word) -> bool {
    matches!(word.shape, Shape::Plain | Shape::Hyphenated | Shape::Letter)
}

pub(crate) fn has_modifier_tag(word: &Word) -> bool {
    word.is_noun() || matches!(word.tag, Tag::Adj | Tag::X)
}

fn consider(sentence: &[Word], taken: &[bool], phrase: &Range<usize>, token: usize) -> Outcome {
    let word = &sentence[token];
    let hyphenated_before = word.shape == Shape::Hyphenated && token < phrase.start;
    if !has_modifier_tag(word) && !hyphenated_before {
        Outcome::WrongTag
    } else if !is_word(word) {
        Outcome::NotAWord
    } else if word.relation == Relation::NmodPoss {
        Outcome::Possessive
    } else if taken[token] {
        Outcome::Taken
    } else if !(phrase.start + 1..=phrase.end).contains(&word.parent.into()) {
        Outcome::Unattached
    } else if phrase.len() == MAX_WORDS {
        Outcome::TooLong
    } else if has_modifier_tag(word) {
        Outcome::Joins
    } else {
        Outcome::JoinsHyphenated
    }
}

/// The last noun before the first preposition, or failing that the last noun or word.
pub(crate) fn head(words: &[Word]) -> usize {
    let last_noun = |words: &[Word]| words.iter().rposition(Word::is_noun);
    let first_part = words.split(Word::is_preposition).next().unwrap_or(words);
    last_noun(first_part).or(last_noun(words)).unwrap_or(words.len() - 1)
}

//! The head-driven left-right filter (unithood paper, section 3.1), on Universal Dependencies.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Relation, Tag};

use crate::language::{Classes, HeadSide, Patterns};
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
    JoinsLabelled,
    WrongTag,
    Possessive,
    Taken,
    Unattached,
    TooLong,
    NotAWord,
    CannotEnd,
}

impl Outcome {
    /// Whether the token is now in the phrase.
    pub fn is_in(self) -> bool {
        matches!(self, Self::Starts | Self::Joins | Self::JoinsHyphenated | Self::JoinsLabelled)
    }

    /// Ends a sentence that starts with the token.
    pub fn description(self) -> &'static str {
        match self {
            Self::Starts => "is a noun in no phrase yet, so it starts one",
            Self::Joins => "modifies the phrase, and joins it",
            Self::JoinsHyphenated => "is a hyphenated modifier, and joins whatever its tag",
            Self::JoinsLabelled => "is a label, or goes with one, and joins whatever it depends on",
            Self::CannotEnd => "cannot end a phrase in this language",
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
pub(crate) fn phrases(
    sentence: &[Word],
    patterns: &Patterns,
    mut observe: impl FnMut(Step),
) -> Vec<Range<usize>> {
    let mut nouns: Vec<usize> = (0..sentence.len())
        .filter(|&at| sentence[at].is_noun() && !sentence[at].is(Classes::BOUND))
        .collect();
    nouns.sort_by_key(|&noun| sentence[noun].depth);
    let mut taken = vec![false; sentence.len()];
    let mut phrases = Vec::new();
    for noun in nouns {
        let mut admit = |token, outcome: Outcome| {
            observe(Step { noun, token, outcome });
            outcome.is_in()
        };
        let start = if sentence[noun].is_word() { Outcome::Starts } else { Outcome::NotAWord };
        if taken[noun] || !admit(noun, start) {
            continue;
        }
        let mut phrase = noun..noun + 1;
        let mut joins = |token, phrase: &Range<usize>| {
            admit(token, consider(sentence, patterns, &taken, phrase, token))
        };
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

pub(crate) fn has_modifier_tag(word: &Word) -> bool {
    word.is_noun() || matches!(word.tag, Tag::Adj | Tag::X)
}

fn consider(
    sentence: &[Word],
    patterns: &Patterns,
    taken: &[bool],
    phrase: &Range<usize>,
    token: usize,
) -> Outcome {
    let (word, is_before) = (&sentence[token], token < phrase.start);
    let hyphenated_before = word.shape == Shape::Hyphenated && is_before;
    let can_end = || {
        patterns.phrase.can_end_in(word.classes)
            || sentence.get(token + 1).is_some_and(Word::is_noun)
    };
    let is_attached = (phrase.start + 1..=phrase.end).contains(&word.parent.into());
    let is_labelled = goes_with_label(sentence, patterns.head, token, is_before);
    if is_labelled && !taken[token] && phrase.len() < MAX_WORDS {
        Outcome::JoinsLabelled
    } else if !has_modifier_tag(word) && !hyphenated_before {
        Outcome::WrongTag
    } else if !word.is_word() {
        Outcome::NotAWord
    } else if word.relation == Relation::NmodPoss {
        Outcome::Possessive
    } else if taken[token] {
        Outcome::Taken
    } else if !is_attached && (has_modifier_tag(word) || !hyphenated_before) {
        Outcome::Unattached
    } else if phrase.len() == MAX_WORDS {
        Outcome::TooLong
    } else if !is_before && !can_end() {
        Outcome::CannotEnd
    } else if has_modifier_tag(word) {
        Outcome::Joins
    } else {
        Outcome::JoinsHyphenated
    }
}

/// Parsers seldom attach a label well, so it stays with its noun, and where modifiers come first,
/// the two stay with the noun that follows: "type 2 diabetes".
fn goes_with_label(sentence: &[Word], side: HeadSide, token: usize, is_before: bool) -> bool {
    let is_label = |at: usize| sentence[at].is(Classes::BOUND);
    if is_before {
        is_label(token + 1) || (is_label(token) && side == HeadSide::Last)
    } else {
        let follows_label = is_label(token - 1) && sentence[token].is(Classes::NOUN);
        is_label(token) || (follows_label && side == HeadSide::Last)
    }
}

/// The head lies before the first link other than "and", and after the last "and" there. It is
/// the noun on the language's side, but no label or lone letter while there is another.
pub(crate) fn head(words: &[Word], side: HeadSide) -> usize {
    let subordinates = |word: &Word| word.is_link() && !word.is(Classes::CONJUNCTION);
    let end = words.iter().position(subordinates).unwrap_or(words.len());
    let start = words[..end].iter().rposition(Word::is_link).map_or(0, |and| and + 1);
    let noun = |within: Range<usize>, is_fit: fn(&Word) -> bool| {
        let mut nouns = within.filter(|&at| words[at].is_noun() && is_fit(&words[at]));
        match side {
            HeadSide::First => nouns.next(),
            HeadSide::Last => nouns.next_back(),
            HeadSide::NearestRoot => nouns.min_by_key(|&at| words[at].depth),
        }
    };
    noun(start..end, |word| word.shape != Shape::Letter && !word.is(Classes::LABEL))
        .or_else(|| noun(0..end, |_| true))
        .or_else(|| noun(0..words.len(), |_| true))
        .unwrap_or(words.len() - 1)
}

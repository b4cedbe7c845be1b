//! What a token's spelling says about its chances of being part of a term.

use crate::language::{Classes, Language, SpecialWords};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Plain,
    Hyphenated,
    /// The language's word for "and".
    And,
    /// The ending of a possessive.
    Apostrophe,
    /// One letter: part of "vitamin C", but no term alone.
    Letter,
    /// Numbers, pieces of equations, addresses, quantifiers and punctuation: they start no phrase.
    Noise,
}

/// The ways in which a noun can be labelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numeral {
    /// Up to two digits, and perhaps a letter.
    Small,
    /// More digits, as a standard has, but no year.
    Long,
    /// Any other token that starts with a digit.
    Quantity,
    /// A capital or a Greek letter.
    Letter,
    Roman,
}

/// All that follows from a token's form alone, worked out once for each form.
#[derive(Clone, Copy)]
pub(super) struct FormTraits {
    pub shape: Shape,
    /// The classes that do not depend on its tag.
    pub classes: Classes,
    pub numeral: Option<Numeral>,
    pub has_participle_ending: bool,
    pub has_verbal_noun_ending: bool,
    /// Letters and then a digit, as in "IL-2", which taggers take for a number.
    pub is_numbered_name: bool,
    pub is_label_noun: bool,
    pub is_pointer_noun: bool,
    pub is_bracket_prefix: bool,
    pub is_lower_case: bool,
    pub has_lower_case: bool,
    /// How many letters it has, if they are all capitals but for a plural's ending; else 0.
    pub capitals: usize,
}

const LONGEST_WORD: usize = 80;

impl FormTraits {
    pub(super) fn of(form: &str, language: &Language) -> Self {
        let (words, lower) = (&language.patterns.words, form.to_lowercase());
        let shape = shape(form, &lower, words);
        let singular = form.strip_suffix(&language.inflection.abbreviation_plural).unwrap_or(form);
        let is_capitals = singular.chars().all(char::is_uppercase);
        let is_capitalised = form.starts_with(char::is_uppercase);
        Self {
            shape,
            classes: language.patterns.listed_classes(&lower)
                | Classes::HYPHENATED.only_if(shape == Shape::Hyphenated)
                | Classes::CAPITALISED.only_if(is_capitalised && shape != Shape::Noise)
                | Classes::CONJUNCTION.only_if(shape == Shape::And)
                | Classes::POSSESSIVE.only_if(shape == Shape::Apostrophe),
            numeral: numeral(form),
            has_participle_ending: words.participle_endings.ends(&lower),
            has_verbal_noun_ending: words.verbal_noun_endings.ends(&lower),
            is_numbered_name: shape != Shape::Noise
                && form.starts_with(char::is_alphabetic)
                && form.contains(|part: char| part.is_ascii_digit()),
            is_label_noun: words.label_nouns.has(&lower),
            is_pointer_noun: words.pointer_nouns.has(&lower),
            is_bracket_prefix: words.bracket_prefixes.has(&lower),
            is_lower_case: lower == form,
            has_lower_case: form.contains(char::is_lowercase),
            capitals: if is_capitals { singular.chars().count() } else { 0 },
        }
    }
}

fn shape(form: &str, lower: &str, words: &SpecialWords) -> Shape {
    let is_letter = form.trim_end_matches('.').chars().count() == 1 && is_cased(form);
    let is_pointer = lower.strip_suffix('.').is_some_and(|short| words.pointers.has(short));
    if words.possessives.has(lower) {
        Shape::Apostrophe
    } else if is_noise(form) || is_pointer || words.quantifiers.has(lower) {
        Shape::Noise
    } else if words.conjunctions.has(if is_letter { form } else { lower }) {
        Shape::And
    } else if is_letter {
        Shape::Letter
    } else if form.contains('-') {
        Shape::Hyphenated
    } else {
        Shape::Plain
    }
}

fn numeral(form: &str) -> Option<Numeral> {
    let after_digits = form.trim_start_matches(|part: char| part.is_ascii_digit());
    let digits = form.len() - after_digits.len();
    let is_letter = form.chars().count() == 1;
    let is_year = digits == 4 && (form.starts_with("19") || form.starts_with("20"));
    Some(match (digits, after_digits.as_bytes()) {
        (1..=2, [] | [b'a'..=b'e' | b'A'..=b'E']) => Numeral::Small,
        (3..=5, []) if !is_year => Numeral::Long,
        (1.., _) => Numeral::Quantity,
        _ if is_letter && form.starts_with(|only: char| only.is_uppercase() || is_greek(only)) => {
            Numeral::Letter
        }
        (0, roman)
            if (2..=4).contains(&roman.len())
                && roman.iter().all(|digit| b"IVX".contains(digit)) =>
        {
            Numeral::Roman
        }
        _ => return None,
    })
}

fn is_cased(form: &str) -> bool {
    form.starts_with(|first: char| first.is_lowercase() || first.is_uppercase())
}

fn is_noise(form: &str) -> bool {
    // "C++" and "C#" end in signs that mark an equation anywhere else.
    let stem = form.trim_end_matches(['+', '#']);
    form.chars().count() > LONGEST_WORD
        || !stem.contains(char::is_alphabetic)
        || !stem.starts_with(char::is_alphanumeric)
        || stem.ends_with(['-', '/'])
        || stem.contains(is_operator)
        || is_address(stem)
        || is_subscripted_greek(stem)
}

fn is_greek(letter: char) -> bool {
    ('\u{370}'..='\u{3FF}').contains(&letter)
}

/// A variable such as "ωmax". A hyphen marks a real word, such as "β-blocker".
fn is_subscripted_greek(form: &str) -> bool {
    form.strip_prefix(is_greek).is_some_and(|rest| {
        (1..=4).contains(&rest.len()) && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

fn is_operator(sign: char) -> bool {
    "=<>^{}[]|\\*~@%$€£±×÷·;:!?\"".contains(sign) || ('\u{2190}'..='\u{22FF}').contains(&sign)
}

fn is_address(form: &str) -> bool {
    let endings = [".com", ".org", ".net", ".edu", ".gov", ".html", ".htm", ".pdf"];
    form.starts_with("www.")
        || endings.iter().any(|ending| form.ends_with(ending))
        || form.split_once('/').is_some_and(|(host, _)| host.contains('.'))
}

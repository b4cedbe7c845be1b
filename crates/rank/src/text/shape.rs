//! What a token's spelling says about its chances of being part of a term.

use crate::language::Patterns;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Plain,
    Hyphenated,
    /// The word "and".
    And,
    /// The ending of a possessive.
    Apostrophe,
    /// One letter: part of "vitamin C", but no term alone.
    Letter,
    /// Numbers, pieces of equations, addresses, quantifiers and punctuation: they join no phrase.
    Noise,
}

const LONGEST_WORD: usize = 80;

impl Shape {
    pub(super) fn of(form: &str, patterns: &Patterns) -> Shape {
        if is_one_of(&patterns.possessive_endings, form) {
            Shape::Apostrophe
        } else if is_noise(form, patterns) {
            Shape::Noise
        } else if is_one_of(&patterns.conjunctions, form) {
            Shape::And
        } else if form.trim_end_matches('.').chars().count() == 1 && is_cased(form) {
            Shape::Letter
        } else if form.contains('-') {
            Shape::Hyphenated
        } else {
            Shape::Plain
        }
    }
}

fn is_cased(form: &str) -> bool {
    form.starts_with(|first: char| first.is_lowercase() || first.is_uppercase())
}

fn is_noise(form: &str, patterns: &Patterns) -> bool {
    // "C++" and "C#" end in signs that mark an equation anywhere else.
    let stem = form.trim_end_matches(['+', '#']);
    form.len() > LONGEST_WORD
        || !stem.contains(char::is_alphabetic)
        || !stem.starts_with(char::is_alphanumeric)
        || stem.ends_with(['-', '/'])
        || stem.contains(is_operator)
        || is_address(stem)
        || is_subscripted_greek(stem)
        || is_one_of(&patterns.quantifiers, form)
        || form.strip_suffix('.').is_some_and(|short| is_one_of(&patterns.pointers, short))
}

fn is_one_of(words: &[String], form: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(form))
}

/// A variable such as "ωmax". A hyphen marks a real word, such as "β-blocker".
fn is_subscripted_greek(form: &str) -> bool {
    let subscript = form.strip_prefix(|first| ('\u{370}'..='\u{3FF}').contains(&first));
    subscript.is_some_and(|rest| {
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

//! Finds "(Jones and Lee, 2004)" and "Smith et al." in running text.

use std::ops::Range;

use termsift_parse::{Parsed, Token};

use super::bytes_of;
use crate::language::Cues;

/// The most tokens from a citation's start to its year.
const LONGEST_AUTHORS: usize = 12;

pub(super) fn find(parsed: &Parsed, cues: &Cues) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for tokens in parsed.sentences() {
        let form = |at: usize| tokens.get(at).map_or("", |token| parsed.form(token));
        // Where the present item starts, inside brackets.
        let mut item = None;
        for at in 0..tokens.len() {
            match form(at) {
                "(" | "[" => item = Some(at + 1),
                ";" => item = item.map(|_| at + 1),
                ")" | "]" => item = None,
                word if is_year(word) => {
                    let start = item.filter(|&start| are_authors(parsed, &tokens[start..at], cues));
                    if let Some(start) = start.filter(|_| ")];,:".contains(form(at + 1))) {
                        found.push(bytes_of(&tokens[start..=at]));
                    }
                }
                word if is_capitalised(word) && is_and_others(parsed, &tokens[at + 1..], cues) => {
                    found.push(bytes_of(&tokens[at..at + 3]));
                }
                _ => {}
            }
        }
    }
    found
}

/// Names and the short words between them, as "see van Dijk and Lee,".
fn are_authors(parsed: &Parsed, tokens: &[Token], cues: &Cues) -> bool {
    let forms = || tokens.iter().map(|token| parsed.form(token));
    let ends_in_name = || {
        let last = forms().rfind(|form| form.contains(char::is_alphanumeric));
        last.is_some_and(|last| is_capitalised(last) && last.contains(char::is_lowercase))
    };
    let has_others = || (0..tokens.len()).any(|at| is_and_others(parsed, &tokens[at..], cues));
    tokens.len() <= LONGEST_AUTHORS
        && forms().all(|form| is_capitalised(form) || form.len() <= 4)
        && (ends_in_name() || has_others())
}

pub(super) fn is_and_others(parsed: &Parsed, tokens: &[Token], cues: &Cues) -> bool {
    let is = |token, word: &str| parsed.form(token).trim_end_matches('.') == word;
    let [first, second, ..] = tokens else { return false };
    cues.and_others.iter().any(|[and, others]| is(first, and) && is(second, others))
}

pub(super) fn is_capitalised(form: &str) -> bool {
    form.starts_with(char::is_uppercase)
}

/// From 1800 to 2099, perhaps with the letter that tells two works of a year apart.
pub(super) fn is_year(form: &str) -> bool {
    match form.as_bytes() {
        [b'1', b'8' | b'9', rest @ ..] | [b'2', b'0', rest @ ..] => {
            matches!(rest, [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9', b'a'..=b'h'])
        }
        _ => false,
    }
}

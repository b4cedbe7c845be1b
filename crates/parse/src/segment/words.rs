//! Finds where a word ends, given the marks that can stand inside one.

use super::{is_function_word, leading_word};
use crate::lexicon::Lexicon;
use crate::spelling::{SOFT_HYPHEN, is_hyphen, is_invisible};

/// The length of the word at the start of the text, which is a letter or digit.
pub(super) fn length(text: &str, lexicon: &Lexicon) -> usize {
    let mut start = 0;
    loop {
        let end = start + part_length(&text[start..]);
        let (part, rest) = (&text[start..end], &text[end..]);
        match joint_length(part, rest, lexicon) {
            Some(joint) => start = end + joint,
            None => return end + sign_length(part, rest),
        }
    }
}

/// Letters, digits and accents, but not a footnote's number.
fn part_length(text: &str) -> usize {
    let ascii = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let ends = |&(at, character): &(usize, char)| match character {
        '\u{300}'..='\u{36f}' => false,
        'º' => ascii + at > 0,
        '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' => ascii + at > 3,
        _ => !character.is_alphanumeric(),
    };
    text[ascii..].char_indices().find(ends).map_or(text.len(), |(at, _)| ascii + at)
}

/// The signs that end names such as C++ and C#.
fn sign_length(part: &str, rest: &str) -> usize {
    if part.len() > 1 || !part.starts_with(char::is_uppercase) {
        return 0;
    }
    ["++", "#"].iter().find(|sign| rest.starts_with(**sign)).map_or(0, |sign| sign.len())
}

/// The length of what ties `left` to a further part of the same word.
fn joint_length(left: &str, rest: &str, lexicon: &Lexicon) -> Option<usize> {
    let mark = rest.chars().next().filter(|&mark| mark != ' ')?;
    let after = &rest[mark.len_utf8()..];
    let right = leading_word(after);
    if !right.is_empty() {
        return joins(left, mark, right).then_some(mark.len_utf8());
    }
    if !is_hyphen(mark) && mark != SOFT_HYPHEN {
        return None;
    }
    let continued = after.trim_start();
    let (gap, right) = (&after[..after.len() - continued.len()], leading_word(continued));
    // As in "pre- and post-processing".
    let is_suspended = matches!(right, "and" | "or" | "to") && mark != SOFT_HYPHEN;
    let closes_up = || lexicon.look_up(&[left, right].concat()).is_known();
    let is_break = mark == SOFT_HYPHEN || gap.contains(['\n', '\r']);
    let is_broken = !is_suspended && (is_break || closes_up());
    (!right.is_empty() && is_broken).then_some(rest.len() - continued.len())
}

fn joins(left: &str, mark: char, right: &str) -> bool {
    let (digit_before, digit_after) =
        (left.ends_with(char::is_numeric), right.starts_with(char::is_numeric));
    let digits = digit_before && digit_after;
    let capitals = || !left.chars().chain(right.chars()).any(char::is_lowercase);
    match mark {
        '_' => true,
        '–' => digits || !digit_after && !is_function_word(left) && !is_function_word(right),
        '\'' | '’' => !digit_after && left.len().min(right.len()) <= 2,
        ':' => digits,
        ',' => digits && right.bytes().take_while(u8::is_ascii_digit).count() == 3,
        '&' => capitals(),
        // I/O, TCP/IP and km/h are one name each; input/output is two.
        '/' => {
            digits
                || left.len().max(right.len()) <= 4
                    && (capitals() || left.len().min(right.len()) == 1)
        }
        // A capital, or a footnote's number, shows that only a space is missing.
        '.' if right.starts_with(char::is_uppercase) => {
            !digit_before && left.len().max(right.len()) <= 2
        }
        '.' => digit_before == digit_after || left.len() == 1,
        _ => is_hyphen(mark) || is_invisible(mark),
    }
}

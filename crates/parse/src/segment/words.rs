//! Finds where a word ends, given the marks that can stand inside one.

use super::leading_word;
use crate::lexicon::Lexicon;
use crate::spelling::{SOFT_HYPHEN, is_hyphen, is_invisible, is_trade_mark};

const LONGEST_LOCANTS: usize = 24;

/// The length of the word at the start of the text, which is a letter or digit.
pub(super) fn length(text: &str, lexicon: &Lexicon) -> usize {
    let mut start = 0;
    loop {
        let end = start + part_length(&text[start..]);
        let part = &text[start..end];
        let end = end + sign_length(part, &text[end..]);
        match joint_length(part, &text[end..], lexicon) {
            Some(joint) => start = end + joint,
            None => return end,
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

/// The signs that end names such as C++, C#, Ca2+ and CD4+. One before a word is arithmetic.
fn sign_length(part: &str, rest: &str) -> usize {
    if !rest.starts_with(['+', '#']) || !part.starts_with(char::is_uppercase) {
        return 0;
    }
    match rest.as_bytes() {
        [b'+', b'+', ..] if part.len() == 1 => 2,
        [b'#', ..] => usize::from(part.len() == 1),
        [b'+'] | [b'+', b' ' | b'\n' | b'\r' | b'/' | b'-' | b',' | b'.' | b')', ..] => 1,
        _ => 0,
    }
}

/// The places in a chemical name, as in 2,4,6-trinitrotoluene and N,N-dimethylamine.
fn are_locants(left: &str, after: &str) -> bool {
    let is_locant = |part: &str| match part.as_bytes() {
        [only] => only.is_ascii_digit() || only.is_ascii_uppercase(),
        [tens, units] => tens.is_ascii_digit() && units.is_ascii_digit(),
        _ => false,
    };
    let near = &after[..after.floor_char_boundary(LONGEST_LOCANTS)];
    is_locant(left)
        && near.split_once(is_hyphen).is_some_and(|(list, name)| {
            list.split(',').all(is_locant) && name.starts_with(char::is_alphabetic)
        })
}

/// The length of what ties `left` to a further part of the same word.
fn joint_length(left: &str, rest: &str, lexicon: &Lexicon) -> Option<usize> {
    let mark = rest.chars().next().filter(|&mark| mark != ' ')?;
    let after = &rest[mark.len_utf8()..];
    if is_trade_mark(mark) {
        let next = after.strip_prefix('-').filter(|next| next.starts_with(char::is_alphanumeric));
        return next.map(|next| rest.len() - next.len());
    }
    let right = leading_word(after);
    if !right.is_empty() {
        let is_joint = joins(left, mark, right, lexicon) || mark == ',' && are_locants(left, after);
        return is_joint.then_some(mark.len_utf8());
    }
    if !is_hyphen(mark) && mark != SOFT_HYPHEN {
        return None;
    }
    let continued = after.trim_start();
    let (gap, right) = (&after[..after.len() - continued.len()], leading_word(continued));
    let closes_up = || lexicon.look_up(&[left, right].concat()).is_known();
    let known = &lexicon.rules.words;
    // A coordinator can be a last syllable too.
    let is_syllable = || known.suffixes.has_exactly(right) && gap.contains('\n') && closes_up();
    let is_suspended =
        known.coordinators.has_exactly(right) && mark != SOFT_HYPHEN && !is_syllable();
    let is_break = mark == SOFT_HYPHEN || gap.contains(['\n', '\r']);
    let is_broken = !is_suspended && (is_break || closes_up());
    (!right.is_empty() && is_broken).then_some(rest.len() - continued.len())
}

fn joins(left: &str, mark: char, right: &str, lexicon: &Lexicon) -> bool {
    let (digit_before, digit_after) =
        (left.ends_with(char::is_numeric), right.starts_with(char::is_numeric));
    let digits = digit_before && digit_after;
    let capitals = || !left.chars().chain(right.chars()).any(char::is_lowercase);
    match mark {
        '_' => true,
        '–' => {
            digits
                || !digit_after
                    && !lexicon.is_function_word(left)
                    && !lexicon.is_function_word(right)
        }
        '\'' | '’' => {
            !digit_after && left.len().min(right.len()) <= 2
                || lexicon.rules.words.is_whole(&format!("{left}'{right}"))
        }
        ':' => digits,
        ',' if lexicon.rules.writing.decimal_comma => digits,
        ',' => digits && right.bytes().take_while(u8::is_ascii_digit).count() == 3,
        '&' => capitals(),
        // I/O, TCP/IP and km/h are one name each; input/output is two.
        '/' => {
            digits
                || left.len().max(right.len()) <= 4
                    && (capitals() || left.len().min(right.len()) == 1)
        }
        '.' if right.len() == 3
            && left.len() <= 4
            && !digit_before
            && !digit_after
            && capitals() =>
        {
            true
        }
        // Otherwise a capital, or a footnote's number, shows that only a space is missing.
        '.' if right.starts_with(char::is_uppercase) => {
            !digit_before && left.len().max(right.len()) <= 2
        }
        '.' => digit_before == digit_after || left.len() == 1,
        _ => is_hyphen(mark) || is_invisible(mark),
    }
}

//! Cuts a block of text into tokens.

use std::ops::Range;

use super::{abbreviations, leading_word, words};
use crate::lexicon::Lexicon;
use crate::rules::Words;
use crate::spelling::{is_invisible, is_trade_mark};

const LONGEST_ADDRESS: usize = 500;
const LONGEST_CITATION: usize = 40;

/// International symbols of units that are often typed against their number.
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "mm", "cm", "km", "nm", "mg", "kg", "ml", "ms", "min", "hz", "khz", "mhz", "ghz", "kb", "mb",
    "gb", "tb", "kw", "mw", "gw", "kwh", "kv", "rpm", "m/s", "km/h", "kbps", "mbps",
    "gbps", "m", "v", "w", "db", "kpa", "mpa",
];

/// Adds the tokens from `start` to the end of the text.
pub(super) fn scan(text: &str, mut start: usize, lexicon: &Lexicon, spans: &mut Vec<Range<usize>>) {
    let known = &lexicon.rules.words;
    while let Some(first) = text[start..].chars().next() {
        if first.is_whitespace()
            || first.is_control()
            || is_invisible(first)
            || is_trade_mark(first)
        {
            start += first.len_utf8();
            continue;
        }
        let rest = &text[start..];
        let length = if !first.is_alphanumeric() {
            let is_glued = text[..start].ends_with(char::is_alphabetic);
            let ending = optional_ending_length(rest, known).filter(|_| is_glued);
            ending.or_else(|| citation_length(rest)).unwrap_or_else(|| mark_length(rest, first))
        } else {
            let word = &rest[..words::length(rest, lexicon)];
            if let Some(length) =
                address_length(rest, word).or_else(|| elision_length(rest, word, known))
            {
                length
            } else if let Some(cut) = inner_cut(word, known) {
                spans.push(start..start + cut);
                start += cut;
                word.len() - cut
            } else {
                let before = spans.last().map_or("", |span| &text[span.clone()]);
                let after = &rest[word.len()..];
                let owns_mark = abbreviations::owns_stop(before, word, after, lexicon)
                    || owns_hyphen(after, lexicon);
                word.len() + usize::from(owns_mark)
            }
        };
        spans.push(start..start + length);
        start += length;
    }
}

/// Whether a token is a web or e-mail address.
pub(crate) fn is_address(token: &str) -> bool {
    token.contains("://")
        || token.starts_with("www.")
        || token.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

fn address_length(text: &str, word: &str) -> Option<usize> {
    let after = &text[word.len()..];
    if !(after.starts_with("://") || after.starts_with('@') || word.starts_with("www.")) {
        return None;
    }
    let text = &text[..text.floor_char_boundary(LONGEST_ADDRESS)];
    let address = text.split(|end: char| end.is_whitespace() || "<>\"”[]".contains(end)).next()?;
    let address = address.trim_end_matches(|end: char| !end.is_alphanumeric() && end != '/');
    is_address(address).then_some(address.len())
}

/// A word that has lost its last vowel to an apostrophe.
fn elision_length(text: &str, word: &str, known: &Words) -> Option<usize> {
    if known.elisions.is_empty() {
        return None;
    }
    let elided = leading_word(text);
    let after = text[elided.len()..].strip_prefix(['\'', '’'])?;
    let is_quoted = after.is_empty() || after.starts_with(['.', ',', ';', ':', ')']);
    let is_elided = !is_quoted && known.elisions.has(elided) && !known.is_whole(word);
    is_elided.then_some(text.len() - after.len())
}

fn optional_ending_length(text: &str, known: &Words) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let is_closed =
        |ending: &&str| inside.strip_prefix(ending).is_some_and(|rest| rest.starts_with(')'));
    known.optional_endings.iter().find(is_closed).map(|ending| ending.len() + 2)
}

/// Whether a hyphen follows that stands for the head of a closed compound still to come.
fn owns_hyphen(after: &str, lexicon: &Lexicon) -> bool {
    after.strip_prefix('-').is_some_and(|rest| {
        let next = leading_word(rest.trim_start());
        lexicon.rules.compounds.is_some()
            && (rest.starts_with([',', '/']) || lexicon.rules.words.coordinators.has_exactly(next))
    })
}

/// A numbered reference such as `[12]` or `[3, 5-7]`.
fn citation_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let inside = &inside[..inside.floor_char_boundary(LONGEST_CITATION)];
    let numbers = inside.split_once(']')?.0;
    let is_list = numbers.chars().all(|part| part.is_ascii_digit() || ", -–".contains(part));
    (is_list && numbers.starts_with(char::is_numeric)).then_some(numbers.len() + 2)
}

/// One mark, or a row of them: an ellipsis, a rule, the dots in a table of contents.
fn mark_length(text: &str, first: char) -> usize {
    let rest = match first {
        '.' if text.starts_with(". . .") => text.trim_start_matches(". ").trim_start_matches('.'),
        '.' | '!' | '?' => text.trim_start_matches(['.', '!', '?']),
        '-' | '*' | '=' | '_' | '~' | '#' | '+' | '<' | '>' | '`' | '\'' => {
            text.trim_start_matches(first)
        }
        _ => &text[first.len_utf8()..],
    };
    text[..text.len() - rest.len()].trim_end().len()
}

/// Where a word is two tokens: before a clitic, or between a number and its unit.
fn inner_cut(word: &str, known: &Words) -> Option<usize> {
    if word.starts_with(|first: char| first.is_ascii_digit()) {
        let unit =
            word.trim_start_matches(|part: char| part.is_ascii_digit() || ".,:".contains(part));
        let is_unit =
            UNITS.iter().any(|symbol| symbol.eq_ignore_ascii_case(unit)) || known.units.has(unit);
        return is_unit.then_some(word.len() - unit.len());
    }
    let spells = |[first, second]: &&[String; 2]| {
        word.split_at_checked(first.len()).is_some_and(|(front, back)| {
            front.eq_ignore_ascii_case(first) && back.eq_ignore_ascii_case(second)
        })
    };
    if let Some([first, _]) = known.fused.iter().find(spells) {
        return Some(first.len());
    }
    let mut hyphenated = known.clitics.iter().filter(|clitic| clitic.starts_with('-'));
    if word.contains('-')
        && let Some(stem) = hyphenated.find_map(|clitic| word.strip_suffix(clitic))
    {
        return (stem.ends_with(char::is_alphabetic) && !known.is_whole(word))
            .then_some(stem.len());
    }
    let (stem, ending) = word.rsplit_once(['\'', '’'])?;
    known.clitics.iter().find_map(|clitic| {
        let (before, after) = clitic.split_once('\'')?;
        let cut = stem.len().checked_sub(before.len())?;
        let fits =
            ending.eq_ignore_ascii_case(after) && stem.get(cut..)?.eq_ignore_ascii_case(before);
        (fits && stem[..cut].ends_with(char::is_alphanumeric)).then_some(cut)
    })
}

//! Tells an abbreviation's full stop from a sentence's.

use super::{is_function_word, leading_word};
use crate::lexicon::Lexicon;

/// These always lead on to more.
#[rustfmt::skip]
const LEADING: &[&str] = &[
    "mr", "mrs", "dr", "prof", "messrs", "e.g", "i.e", "eg", "ie", "cf", "viz", "vs", "approx",
    "incl", "esp", "resp",
];

/// These lead on to a name, when they have a capital.
const TITLES: &[&str] =
    &["Ms", "St", "Mt", "Gen", "Gov", "Sen", "Rep", "Rev", "Col", "Capt", "Lt", "Sgt", "Hon"];

/// These lead on to a number, and are otherwise words or units.
#[rustfmt::skip]
const NUMBERING: &[&str] = &[
    "fig", "figs", "eq", "eqs", "eqn", "no", "nos", "nr", "p", "pp", "vol", "art", "sec", "sect",
    "ch", "chap", "para", "ref", "refs", "tab", "tel", "ext", "ca", "c", "mar", "max", "min",
];

/// These can also end a sentence.
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "etc", "al", "inc", "ltd", "corp", "co", "bros", "jr", "sr", "dept", "univ", "ed", "eds", "ave",
    "blvd", "jan", "feb", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "v", "sp",
    "spp", "ibid", "max", "min", "avg", "temp", "wt", "sq", "ft", "lb", "lbs", "oz", "fig", "eq",
];

/// Whether `rest` starts with a full stop that is part of the word and ends no sentence.
pub(super) fn owns_stop(word: &str, rest: &str, lexicon: &Lexicon) -> bool {
    let Some(after) = rest.strip_prefix('.').filter(|after| !after.starts_with('.')) else {
        return false;
    };
    let is_in = |list: &[&str]| list.iter().any(|known| known.eq_ignore_ascii_case(word));
    let next = leading_word(after.trim_start().trim_start_matches(['"', '“', '(']));
    let is_label =
        next.contains(char::is_numeric) || next.chars().all(|digit| "IVX".contains(digit));
    if is_in(LEADING)
        || TITLES.contains(&word)
        || word.len() < 6 && after.starts_with([',', ';', ':'])
    {
        return true;
    }
    if !next.is_empty() && is_label && is_in(NUMBERING) {
        return true;
    }
    let is_short = |part: &str| part.len() <= 2 && part.chars().all(char::is_alphabetic);
    let is_dotted = word.contains('.') && word.split('.').all(is_short);
    let is_initial = word.len() == 1 && word.starts_with(char::is_uppercase);
    if !(is_dotted || is_initial || is_in(OTHERS)) {
        return false;
    }
    if !next.starts_with(char::is_uppercase) {
        return !after.trim_start().is_empty();
    }
    if is_dotted {
        return !is_function_word(next);
    }
    let next_is_initial = next.len() == 1 && after.trim_start().get(1..2) == Some(".");
    is_initial && (next_is_initial || !lexicon.look_up(next).is_common())
}

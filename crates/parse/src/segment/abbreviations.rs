//! Tells an abbreviation's full stop from a sentence's.

use super::leading_word;
use crate::lexicon::Lexicon;

/// Whether `rest` starts with a full stop that is part of the word and ends no sentence.
pub(super) fn owns_stop(word: &str, rest: &str, lexicon: &Lexicon) -> bool {
    let Some(after) = rest.strip_prefix('.').filter(|after| !after.starts_with('.')) else {
        return false;
    };
    let known = &lexicon.rules.abbreviations;
    let next = leading_word(after.trim_start().trim_start_matches(['"', '“', '(']));
    let is_label =
        next.contains(char::is_numeric) || next.chars().all(|digit| "IVX".contains(digit));
    if known.leading.has(word)
        || known.titles.has_exactly(word)
        || word.len() < 6 && after.starts_with([',', ';', ':'])
    {
        return true;
    }
    if !next.is_empty() && is_label && known.numbering.has(word) {
        return true;
    }
    let is_short = |part: &str| part.len() <= 2 && part.chars().all(char::is_alphabetic);
    let is_dotted = word.contains('.') && word.split('.').all(is_short);
    let is_initial = word.len() == 1 && word.starts_with(char::is_uppercase);
    if !(is_dotted || is_initial || known.others.has(word)) {
        return false;
    }
    if !next.starts_with(char::is_uppercase) {
        return !after.trim_start().is_empty();
    }
    if is_dotted {
        return !lexicon.is_function_word(next);
    }
    let next_is_initial = next.len() == 1 && after.trim_start().get(1..2) == Some(".");
    is_initial && (next_is_initial || !lexicon.look_up(next).is_common())
}

//! Tells an abbreviation's full stop from a sentence's.

use super::leading_word;
use crate::lexicon::Lexicon;

/// Whether `rest` starts with a full stop that is part of the word and ends no sentence.
pub(super) fn owns_stop(before: &str, word: &str, rest: &str, lexicon: &Lexicon) -> bool {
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
    let opens_sentence = next.starts_with(char::is_uppercase) && lexicon.is_function_word(next);
    if word.len() <= 3 && word.bytes().all(|digit| digit.is_ascii_digit()) {
        return !known.before_ordinals.is_empty()
            && !next.is_empty()
            && (known.after_ordinals.has(next)
                || next.starts_with(char::is_lowercase)
                || known.before_ordinals.has(before) && !opens_sentence);
    }
    // Letters with stops and spaces between them, as in "i. e.".
    let is_letter = |part: &str| part.chars().count() == 1 && part.starts_with(char::is_alphabetic);
    let is_small_letter = |part: &str| is_letter(part) && part.starts_with(char::is_lowercase);
    let next_is_initial = is_letter(next)
        && after.trim_start().strip_prefix(next).is_some_and(|rest| rest.starts_with('.'));
    let starts_leading = || known.leading.has(&format!("{word}.{next}"));
    if is_small_letter(word) && (next_is_initial || starts_leading()) {
        return true;
    }
    let is_short = |part: &str| part.len() <= 2 && part.chars().all(char::is_alphabetic);
    let is_dotted = word.contains('.') && word.split('.').all(is_short)
        || is_letter(word) && before.strip_suffix('.').is_some_and(is_small_letter);
    let is_initial = is_letter(word) && word.starts_with(char::is_uppercase);
    if !(is_dotted || is_initial || known.others.has(word)) {
        return false;
    }
    if !next.starts_with(char::is_uppercase) {
        return !after.trim_start().is_empty();
    }
    if is_dotted {
        return !opens_sentence;
    }
    is_initial && (next_is_initial || !lexicon.is_ordinary(lexicon.look_up(next)))
}

//! Alphabetical order: by letters first, then by accents, then by case.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that sort as others, though Unicode does not take them apart.
const EXPANSIONS: [(char, &str); 6] =
    [('ß', "ss"), ('æ', "ae"), ('œ', "oe"), ('ø', "o"), ('ł', "l"), ('đ', "d")];
/// Sorts before any character of a text.
const NEXT_LEVEL: char = '\u{1}';

pub(super) fn sort_key(text: &str, letters_after: &[(char, char)]) -> String {
    let lower = text.to_lowercase();
    let mut key = String::with_capacity(3 * text.len() + 2);
    for letter in lower.nfkc() {
        if let Some(&(_, before)) = letters_after.iter().find(|own| own.0 == letter) {
            key.extend([before, char::MAX]);
        } else if let Some((_, letters)) = EXPANSIONS.iter().find(|joined| joined.0 == letter) {
            key.push_str(letters);
        } else {
            key.extend(letter.nfd().filter(|&part| !is_combining_mark(part)));
        }
    }
    key.push(NEXT_LEVEL);
    key.push_str(&lower);
    key.push(NEXT_LEVEL);
    key.extend(text.chars().map(|letter| if letter.is_uppercase() { '1' } else { '0' }));
    key
}

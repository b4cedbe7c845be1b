//! Documents that say the same thing, and so double every count.

use std::collections::HashMap;

/// A hash of a text's letters and digits alone, so one text saved in two formats mostly has one fingerprint.
pub fn fingerprint(text: &str) -> u64 {
    // FNV-1a, since the standard library's hash may change between releases and callers store this.
    let letters = text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    letters
        .fold(0xcbf2_9ce4_8422_2325, |hash, c| (hash ^ u64::from(c)).wrapping_mul(0x100_0000_01b3))
}

/// The positions `(copy, original)` of each document whose [`fingerprint`] an earlier one has.
pub fn duplicates(fingerprints: impl IntoIterator<Item = u64>) -> Vec<(usize, usize)> {
    let mut first = HashMap::new();
    let pairs = fingerprints
        .into_iter()
        .enumerate()
        .map(|(at, print)| (at, *first.entry(print).or_insert(at)));
    pairs.filter(|(copy, original)| copy != original).collect()
}

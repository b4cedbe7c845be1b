//! The infinitives of regular verbs.

use super::{ends_with_any, is_vowel, without_s};
use crate::spelling::Vocabulary;

pub(super) fn infinitive(word: &str, vocabulary: &Vocabulary) -> String {
    if let Some(root) = word.strip_suffix("ied").filter(|root| root.len() > 1) {
        return format!("{root}y");
    }
    if word.ends_with('s') && !ends_with_any(word, &["ss", "us"]) && word.len() > 2 {
        return without_s(word, vocabulary);
    }
    let root = word.strip_suffix("ed").or_else(|| word.strip_suffix("ing"));
    let Some(root) = root.filter(|root| root.contains(is_vowel) && !word.ends_with("eed")) else {
        return word.to_owned();
    };
    let mut letters = root.chars().rev();
    let [last, second, third] = std::array::from_fn(|_| letters.next().unwrap_or(' '));
    let (bare, with_e) = (vocabulary.weight(&[root]), vocabulary.weight(&[root, "e"]));
    if last == second && !is_vowel(last) {
        let single = &root[..root.len() - last.len_utf8()];
        let is_doubled = if "lsfz".contains(last) {
            bare == 0 && vocabulary.weight(&[single]) > 0
        } else {
            true
        };
        return if is_doubled { single } else { root }.to_owned();
    }
    // A short last syllable would have doubled its consonant, had there been no e.
    let is_short = !is_vowel(last) && is_vowel(second) && !is_vowel(third) && !"wx".contains(last);
    let takes_e = match (bare, with_e) {
        (0, 0) => ends_with_any(root, &["at", "iz", "is", "ur", "v", "c", "g", "u", "bl", "pl"]),
        (_, 0) => false,
        _ => is_short || with_e > bare,
    };
    if takes_e { format!("{root}e") } else { root.to_owned() }
}

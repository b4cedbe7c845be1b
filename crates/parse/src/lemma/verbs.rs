//! The infinitives of regular verbs.

use super::replace_ending;
use crate::rules::{Suffixes, Verbs};
use crate::spelling::Vocabulary;

pub(super) fn infinitive(word: &str, rules: &Suffixes, vocabulary: &Vocabulary) -> String {
    let Verbs { irregular_endings, endings, invariant_endings, silent, .. } = &rules.verbs;
    let irregular = irregular_endings.iter().find_map(|pair| replace_ending(word, pair));
    if let Some(infinitive) = irregular.filter(|infinitive| infinitive.len() > 2) {
        return infinitive;
    }
    if invariant_endings.has_ending_of(word) {
        return word.to_owned();
    }
    if word.ends_with(&rules.regular) && word.len() > 2 {
        return rules.stem(word, vocabulary);
    }
    let root = endings.iter().find_map(|ending| word.strip_suffix(ending));
    let Some(root) = root.filter(|root| rules.has_vowel(root)) else {
        return word.to_owned();
    };
    let is_vowel = |letter| rules.is_vowel(letter);
    let mut letters = root.chars().rev();
    let [last, second, third] = std::array::from_fn(|_| letters.next().unwrap_or(' '));
    let (bare, with_silent) = (vocabulary.weight(&[root]), vocabulary.weight(&[root, silent]));
    if last == second && !is_vowel(last) {
        let single = &root[..root.len() - last.len_utf8()];
        let is_doubled = if rules.verbs.double.contains(last) {
            bare == 0 && vocabulary.weight(&[single]) > 0
        } else {
            true
        };
        return if is_doubled { single } else { root }.to_owned();
    }
    // A short last syllable would have doubled its consonant, had there been no silent letter.
    let is_short = !is_vowel(last)
        && is_vowel(second)
        && !is_vowel(third)
        && !rules.verbs.single.contains(last);
    let takes_silent = match (bare, with_silent) {
        (0, 0) => rules.verbs.before_silent.has_ending_of(root),
        (_, 0) => false,
        _ => is_short || with_silent > bare,
    };
    if takes_silent { format!("{root}{silent}") } else { root.to_owned() }
}

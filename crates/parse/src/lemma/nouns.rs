//! The singulars of nouns.

use super::{recase, replace_ending};
use crate::Tag;
use crate::model::word::Case;
use crate::rules::{Plurals, Suffixes};
use crate::spelling::Vocabulary;

/// Names keep their capitals, and so do words such as ECG and pH.
pub(super) fn lemma(form: &str, tag: Tag, rules: &Suffixes, vocabulary: &Vocabulary) -> String {
    let (front, last) = form.split_at(form.rfind('-').map_or(0, |hyphen| hyphen + 1));
    let lower = last.to_lowercase();
    let entry = vocabulary.lexicon.get(&[&lower]);
    let case = Case::of(last);
    let singular = match last.strip_suffix(&rules.regular) {
        Some(acronym) if acronym.len() > 1 && Case::of(acronym) == Case::Upper => {
            acronym.to_owned()
        }
        _ => {
            let singular = singular(&lower, rules, vocabulary);
            let is_ordinary = entry.is_common()
                || vocabulary.in_run(&[&lower])
                || !entry.is_name() && vocabulary.in_run(&[&singular])
                || !entry.is_name() && vocabulary.lexicon.get(&[&singular]).is_common();
            let is_people = rules.plurals.peoples.has_ending_of(&lower)
                && vocabulary.weight(&[&singular]) >= vocabulary.weight(&[&lower]).max(1);
            let is_plural = match case {
                Case::Upper => is_ordinary && last.len() > 3,
                Case::Capitalised | Case::Mixed if tag == Tag::Propn => {
                    is_ordinary
                        || is_people
                        || vocabulary.in_run(&[&recase(&singular, last)]) && !entry.is_known()
                }
                _ => tag == Tag::Noun || !entry.is_name(),
            };
            if is_plural { recase(&singular, last) } else { last.to_owned() }
        }
    };
    let lemma = format!("{front}{singular}");
    let has_own_capitals = match Case::of(form) {
        Case::Mixed => Case::of(front) != Case::Capitalised || case != Case::Capitalised,
        Case::Upper => !entry.is_common() || form.len() <= 3,
        _ => false,
    };
    match tag {
        Tag::Propn if case == Case::Lower && front.is_empty() && entry.is_name() => {
            recase(&lemma, "A")
        }
        Tag::Noun if !has_own_capitals => lemma.to_lowercase(),
        _ => lemma,
    }
}

fn singular(word: &str, rules: &Suffixes, vocabulary: &Vocabulary) -> String {
    let Plurals { irregular, irregular_endings, possible_endings, .. } = &rules.plurals;
    let replace = |pair| replace_ending(word, pair);
    let is_word = |singular: &String| singular.len() > 5 && vocabulary.weight(&[singular]) > 0;
    let listed = irregular.iter().find(|[plural, _]| plural == word).map(|pair| pair[1].clone());
    listed
        .or_else(|| irregular_endings.iter().find_map(replace))
        .or_else(|| possible_endings.iter().filter_map(replace).find(is_word))
        .or_else(|| {
            is_regular_plural(word, rules, vocabulary).then(|| rules.stem(word, vocabulary))
        })
        .unwrap_or_else(|| word.to_owned())
}

fn is_regular_plural(word: &str, rules: &Suffixes, vocabulary: &Vocabulary) -> bool {
    let Some(stem) = word.strip_suffix(&rules.regular).filter(|stem| stem.len() > 1) else {
        return false;
    };
    let plurals = &rules.plurals;
    if plurals.invariant.has_exactly(word)
        || stem.contains(['.', '\''])
        || !stem.ends_with(char::is_alphabetic)
    {
        return false;
    }
    if plurals.invariant_endings.has_ending_of(word) {
        return plurals.countable_endings.has_ending_of(word);
    }
    let is_doubtful = plurals.doubtful_endings.has_ending_of(word) || stem.len() == 2;
    let is_attested =
        || vocabulary.weight(&[stem]) >= vocabulary.lexicon.get(&[word]).frequency.max(3);
    rules.has_vowel(stem) && (!is_doubtful || is_attested())
}

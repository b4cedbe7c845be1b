//! Which capitals a learned lemma keeps, and which words are names that do not inflect.

use super::recase;
use crate::Tag;
use crate::compounds::head_start;
use crate::lexicon::Lexicon;
use crate::model::word::Case;

/// `inflect` gives the lemma of a lower-case word.
pub(super) fn lemma(
    form: &str,
    tag: Tag,
    lexicon: &Lexicon,
    inflect: impl Fn(&str, Tag) -> String,
) -> String {
    let lower = form.to_lowercase();
    if !matches!(tag, Tag::Noun | Tag::Propn) {
        let lemma = inflect(&lower, tag);
        let is_of_name = tag == Tag::Adj
            && lexicon.rules.writing.capitalised_adjectives
            && lexicon.get(&[&lower]).is_name();
        return if is_of_name { recase(&lemma, form) } else { lemma };
    }
    let last = form.rsplit('-').next().unwrap_or(form);
    let plural = |ending| last.strip_suffix(ending).filter(|stem| stem.len() > 1);
    let stem = lexicon.rules.families.plural.iter().find_map(plural);
    if let Some(acronym) = stem.filter(|stem| Case::of(stem) == Case::Upper) {
        return [&form[..form.len() - last.len()], acronym.trim_end_matches('\'')].concat();
    }
    let is_ordinary = || is_ordinary(&last.to_lowercase(), lexicon);
    let is_name = match Case::of(last) {
        Case::NoLetters | Case::Mixed => true,
        Case::Upper => !is_ordinary() || last.len() <= 3,
        Case::Capitalised | Case::Lower => tag == Tag::Propn && !is_ordinary(),
    };
    if is_name {
        return form.to_owned();
    }
    let lemma = inflect(&lower, Tag::Noun);
    match Case::of(form) {
        Case::Mixed => recase(&lemma, form),
        _ if lexicon.rules.writing.capitalised_nouns => recase(&lemma, "A"),
        _ if tag == Tag::Propn => recase(&lemma, form),
        _ => lemma,
    }
}

/// Whether a word, or the head of a rare compound, is no name.
fn is_ordinary(lower: &str, lexicon: &Lexicon) -> bool {
    let entry = lexicon.get(&[lower]);
    let head = head_start(lower, lexicon).filter(|_| entry.usual_tag().is_none());
    lexicon.is_ordinary(head.map_or(entry, |start| lexicon.get(&[&lower[start..]])))
}

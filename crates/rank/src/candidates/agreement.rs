//! Makes a headword's adjectives agree with its noun in the singular.

use std::cmp::Reverse;

use termsift_parse::Tag;

use crate::language::Gender;
use crate::text::{Key, Position, Text, Word};

/// Enough of a noun's places to tell its gender.
const GENDER_SAMPLE: usize = 200;

/// `forms` are those of the phrase at `place`, whose word number `head` is its noun.
pub(super) fn make_agree(text: &Text, place: Position, head: usize, forms: &mut [String]) {
    let (inflection, words) = (&text.language.inflection, text.words_at(place, forms.len()));
    let was_plural = text.is_inflected(place + head);
    let is_adjective = |word: &Word| matches!(word.tag, Tag::Adj | Tag::Verb);
    let gender = words.iter().any(is_adjective).then(|| gender(text, text.keys[place + head]));
    let endings = match gender.flatten() {
        Some(gender) => &gender.adjectives,
        None if was_plural => &inflection.singular_adjectives,
        None => return,
    };
    let last_letter = |index: usize| text.form(&words[index]).chars().last();
    for index in (0..words.len()).filter(|&index| is_adjective(&words[index])) {
        let is_beside = !words[index.min(head)..index.max(head)].iter().any(Word::is_link);
        // In "fichiers de configuration importants" only the head shares the adjective's ending.
        let reaches_back = || {
            was_plural
                && index > head
                && words[index - 1].is_noun()
                && last_letter(index) == last_letter(head)
                && last_letter(index) != last_letter(index - 1)
        };
        if (is_beside || reaches_back()) && text.is_inflected(place + index) {
            let lemma = || (words[index].tag == Tag::Adj).then(|| text.uninflected(place + index));
            let singular = endings.replace(&forms[index]).next();
            if let Some(singular) = singular.or_else(lemma) {
                forms[index] = singular;
            }
        }
    }
}

/// What the noun's determiners show, or else those of its last part.
fn gender(text: &Text, noun: Key) -> Option<&Gender> {
    let genders = &text.language.inflection.genders;
    let shown_by = |noun: Key| {
        let singular = text.places(&[noun]).iter().filter(|&&at| !text.is_inflected(at));
        let determiners: Vec<String> =
            singular.take(GENDER_SAMPLE).filter_map(|&at| determiner(text, at)).collect();
        let votes = |gender: &Gender| {
            determiners.iter().filter(|word| gender.determiners.contains(word)).count()
        };
        genders
            .iter()
            .filter(|gender| votes(gender) > 0)
            .min_by_key(|gender| Reverse(votes(gender)))
    };
    let last_part = || {
        let after_hyphen = || text.vocabulary.word(noun).rsplit_once('-').map(|(_, last)| last);
        text.vocabulary.key(text.compound_parts(noun).last().or_else(after_hyphen)?)
    };
    genders.first().and_then(|_| shown_by(noun).or_else(|| shown_by(last_part()?)))
}

/// The word before a noun and its adjectives, in lower case.
fn determiner(text: &Text, noun: Position) -> Option<String> {
    let before = &text.words[text.sentence_at(noun).positions().start..noun.index()];
    before.iter().rfind(|word| word.tag != Tag::Adj).map(|word| text.form(word).to_lowercase())
}

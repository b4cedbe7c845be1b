//! A candidate as a dictionary would enter it: its headword and its part of speech.

use std::cmp::Reverse;
use std::convert::identity;

use serde::{Deserialize, Serialize};
use termsift_parse::Tag;

use super::Candidates;
use crate::ids::{CandidateId, Key, Position};
use crate::language::{Classes, Endings};
use crate::text::{Shape, Text, Word};

/// Enough of a noun's places to tell its gender.
const GENDER_SAMPLE: usize = 200;

/// That of a phrase is its head's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PartOfSpeech {
    Noun,
    Adjective,
    Verb,
    Adverb,
    Other,
}

impl PartOfSpeech {
    pub const ALL: [Self; 5] = [Self::Noun, Self::Adjective, Self::Verb, Self::Adverb, Self::Other];

    /// In lower case, as TBX-Basic writes it.
    pub fn name(self) -> &'static str {
        ["noun", "adjective", "verb", "adverb", "other"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|part| part.name().eq_ignore_ascii_case(name))
    }

    fn of(tag: Tag) -> Self {
        match tag {
            Tag::Noun | Tag::Propn => Self::Noun,
            Tag::Adj => Self::Adjective,
            Tag::Verb | Tag::Aux => Self::Verb,
            Tag::Adv => Self::Adverb,
            _ => Self::Other,
        }
    }
}

impl Candidates {
    /// What its head is at most of its places.
    pub(crate) fn part_of_speech(&self, a: CandidateId) -> PartOfSpeech {
        let mut votes = [0; PartOfSpeech::ALL.len()];
        for &place in self.places(a) {
            votes[PartOfSpeech::of(self.text.words[place + self.head_index(a)].tag) as usize] += 1;
        }
        let commonest = PartOfSpeech::ALL.into_iter().min_by_key(|&at| Reverse(votes[at as usize]));
        commonest.unwrap_or(PartOfSpeech::Other)
    }

    /// A form of the text whose head is uninflected, or else the usual form with its head, and the
    /// adjectives that agree with it, made so.
    pub(crate) fn headword(&self, a: CandidateId) -> String {
        let (text, length, head) = (&*self.text, self.length(a), self.head_index(a));
        let part = self.part_of_speech(a);
        let mut places = self.places(a).to_vec();
        places.retain(|&place| PartOfSpeech::of(text.words[place + head].tag) == part);
        if places.iter().any(|&place| !text.is_inflected(place + head)) {
            places.retain(|&place| !text.is_inflected(place + head));
        }
        let Some(place) = text.usual_place(&places, length) else { return self.term(a).into() };
        let is_name = text.is_proper_name(&places, length);
        // A name keeps its number: "United Nations".
        if is_name && length > 1 {
            return text.written(place.span(length));
        }
        let words = text.words_at(place, length);
        let agreeing = agreeing_endings(text, place + head).filter(|_| part == PartOfSpeech::Noun);
        let mut headword = String::new();
        for (index, word) in words.iter().enumerate() {
            let at = place + index;
            let is_beside_head = !words[index.min(head)..index.max(head)].iter().any(Word::is_link);
            // In "fichiers de configuration importants" only the head shares the adjective's ending.
            let ending = |word: &Word| text.form(word).chars().last();
            let reaches_back = || {
                index > head
                    && text.is_inflected(place + head)
                    && words[index - 1].is_noun()
                    && ending(word) == ending(&words[head])
                    && ending(word) != ending(&words[index - 1])
            };
            let agrees =
                word.tag == Tag::Adj && text.is_inflected(at) && (is_beside_head || reaches_back());
            let form = match agreeing {
                _ if index == head => text.uninflected(at),
                Some(endings) if agrees => {
                    endings.replace(text.form(word)).next().unwrap_or_else(|| text.uninflected(at))
                }
                _ => text.form(word).into(),
            };
            if index > 0 && !word.glued {
                headword.push(' ');
            }
            let keeps_case = is_name || self.keeps_capitals(word, text.keys[at]);
            headword.push_str(&if keeps_case { form } else { form.to_lowercase() });
        }
        headword
    }

    /// Whether a capital belongs to the word, and not to a heading or the start of a sentence.
    fn keeps_capitals(&self, word: &Word, key: Key) -> bool {
        word.is(Classes::LABEL)
            || word.shape == Shape::Letter
            || (word.is_noun() && self.text.language.inflection.nouns_have_capitals)
            || *self.has_capitals[key].get_or_init(|| usually_has_capitals(&self.text, key))
    }
}

/// By its uses inside sentences. A word with none needs a later capital, or the tag of a name.
fn usually_has_capitals(text: &Text, key: Key) -> bool {
    let places = text.places(&[key]).iter().copied();
    let capitals = |at: Position| text.form(&text.words[at]).chars().map(char::is_uppercase);
    let inside = places.clone().filter(|&at| !text.opens_sentence(at));
    match inside.clone().count() {
        0 => places
            .clone()
            .all(|at| text.words[at].tag == Tag::Propn || capitals(at).skip(1).any(identity)),
        uses => 2 * inside.filter(|&at| capitals(at).any(identity)).count() > uses,
    }
}

/// How the adjectives of the noun at `head` change in a headword; `None` if they stay as written.
fn agreeing_endings(text: &Text, head: Position) -> Option<&Endings> {
    let inflection = &text.language.inflection;
    if !text.language.patterns.adjectives_agree {
        return None;
    }
    let places = text.places(&[text.keys[head]]).iter().take(GENDER_SAMPLE);
    let singular = places.filter(|&&at| !inflection.genders.is_empty() && !text.is_inflected(at));
    let determiners: Vec<String> = singular.filter_map(|&at| determiner(text, at)).collect();
    let votes = inflection.genders.iter().map(|gender| {
        (determiners.iter().filter(|word| gender.determiners.contains(word)).count(), gender)
    });
    match votes.min_by_key(|&(votes, _)| Reverse(votes)) {
        Some((1.., gender)) => Some(&gender.adjectives),
        _ => text.is_inflected(head).then_some(&inflection.singular_adjectives),
    }
}

/// The word before a noun and its adjectives, in lower case.
fn determiner(text: &Text, noun: Position) -> Option<String> {
    let before = &text.words[text.sentence_at(noun).positions().start..noun.index()];
    before.iter().rfind(|word| word.tag != Tag::Adj).map(|word| text.form(word).to_lowercase())
}

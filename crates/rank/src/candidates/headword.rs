//! A candidate as a dictionary would enter it: its headword and its part of speech.

use std::cmp::Reverse;
use std::convert::identity;

use serde::{Deserialize, Serialize};
use termsift_parse::Tag;

use super::Candidates;
use super::agreement::make_agree;
use crate::ids::{CandidateId, Key, Position};
use crate::language::Classes;
use crate::text::{Shape, Text, Word};

/// A noun that is used this often without its lemma is taken not to have one.
const FEWEST_FIXED: usize = 20;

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
        let (inflected, mut uninflected): (Vec<_>, Vec<_>) =
            places.iter().partition(|&&place| text.is_inflected(place + head));
        let agrees = part == PartOfSpeech::Noun && text.language.patterns.adjectives_agree;
        if let Some(plural) = text.usual_place(&inflected, length).filter(|_| agrees && length > 1)
        {
            // An adjective in the plural's form may belong to an earlier noun: "nomi di pacchetto installati".
            let form = |at: Position| text.words[at].form;
            uninflected.retain(|&place| {
                (0..length).any(|at| at != head && form(place + at) != form(plural + at))
            });
        }
        let places = if uninflected.is_empty() { inflected } else { uninflected };
        let Some(place) = text.usual_place(&places, length) else { return self.term(a).into() };
        let is_name = text.is_proper_name(&places, length);
        // A name keeps its number: "United Nations".
        if is_name && length > 1 {
            return text.written(place.span(length));
        }
        let words = text.words_at(place, length);
        let mut forms: Vec<String> = words.iter().map(|word| text.form(word).into()).collect();
        if part != PartOfSpeech::Noun || !self.usage(self.head(a)).is_fixed {
            forms[head] = text.uninflected(place + head);
            if agrees {
                make_agree(text, place, head, &mut forms);
            }
        }
        let mut headword = String::new();
        for (index, (word, form)) in words.iter().zip(forms).enumerate() {
            if index > 0 && !word.glued {
                headword.push(' ');
            }
            let keeps_case = is_name || self.keeps_capitals(word, text.keys[place + index]);
            headword.push_str(&if keeps_case { form } else { form.to_lowercase() });
        }
        headword
    }

    fn usage(&self, key: Key) -> &Usage {
        self.usages[key].get_or_init(|| Usage::of(&self.text, key))
    }

    /// Whether a capital belongs to the word, and not to a heading or the start of a sentence.
    fn keeps_capitals(&self, word: &Word, key: Key) -> bool {
        word.is(Classes::LABEL)
            || word.shape == Shape::Letter
            || (word.is_noun() && self.text.language.inflection.nouns_have_capitals)
            || self.usage(key).has_capitals
    }
}

/// How a corpus uses one word.
#[derive(Clone)]
pub(super) struct Usage {
    has_capitals: bool,
    /// It is always plural, as "Daten" is, or a loanword that the lemmatiser mistakes for a plural.
    is_fixed: bool,
}

impl Usage {
    fn of(text: &Text, key: Key) -> Self {
        let places = text.places(&[key]);
        let uninflected = || places.iter().filter(|&&at| !text.is_inflected(at)).count();
        let is_fixed =
            places.len() >= FEWEST_FIXED && uninflected() * 2 * FEWEST_FIXED < places.len();
        Self { has_capitals: usually_has_capitals(text, key), is_fixed }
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

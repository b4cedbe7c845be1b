//! How a candidate is written and what stands beside it, as shares of its places.

use termsift_parse::{Relation, Tag};

use crate::phrases::has_modifier_tag;
use crate::text::{END, Key, Position, Shape, Text, Word};

/// Enough to estimate a share. The places are taken evenly.
const MOST_PLACES: usize = 200;
/// A sentence this short with no full stop is taken for a heading or a list item.
const HEADING_WORDS: usize = 6;

/// One place of a candidate.
pub(super) struct Occurrence<'a> {
    text: &'a Text,
    pub words: &'a [Word],
    pub head: &'a Word,
    pub before: Option<&'a Word>,
    pub after: Option<&'a Word>,
    place: usize,
}

impl<'a> Occurrence<'a> {
    pub(super) fn sample(
        text: &'a Text,
        places: &[Position],
        length: usize,
        head: usize,
    ) -> Vec<Self> {
        let word =
            |at: usize| text.keys.get(at).filter(|&&key| key != END).map(|_| &text.words[at]);
        let mut places = places.to_vec();
        places.sort_unstable();
        let each = |&place: &Position| {
            let (words, place) = (text.words_at(place, length), place.index());
            Self {
                text,
                words,
                head: &words[head],
                before: place.checked_sub(1).and_then(word),
                after: word(place + length),
                place,
            }
        };
        places.iter().step_by(places.len().div_ceil(MOST_PLACES).max(1)).map(each).collect()
    }

    pub(super) fn form(&self, word: &Word) -> &'a str {
        &self.text.spellings[word.form as usize]
    }

    pub(super) fn first(&self) -> &Word {
        &self.words[0]
    }

    pub(super) fn neighbour_keys(&self) -> [Key; 2] {
        [
            self.before.map_or(END, |_| self.text.keys[self.place - 1]),
            self.text.keys[self.place + self.words.len()],
        ]
    }

    pub(super) fn follows(&self, tags: &[Tag]) -> bool {
        self.before.is_some_and(|word| tags.contains(&word.tag))
    }

    pub(super) fn precedes(&self, tags: &[Tag]) -> bool {
        self.after.is_some_and(|word| tags.contains(&word.tag))
    }

    pub(super) fn follows_one_of(&self, forms: &[&str]) -> bool {
        self.before
            .is_some_and(|word| forms.iter().any(|form| form.eq_ignore_ascii_case(self.form(word))))
    }

    pub(super) fn precedes_one_of(&self, forms: &[&str]) -> bool {
        self.after.is_some_and(|word| forms.contains(&self.form(word)))
    }

    /// No modifier stands before it and no noun after it.
    pub(super) fn is_alone(&self) -> bool {
        !self.before.is_some_and(has_modifier_tag) && !self.after.is_some_and(Word::is_noun)
    }

    /// All its words but one depend on another of them.
    pub(super) fn is_one_phrase(&self) -> bool {
        let start =
            self.place - self.text.sentence_at(Position::new(self.place)).span.start as usize;
        let inside = start + 1..=start + self.words.len();
        self.words.iter().filter(|word| !inside.contains(&word.parent.into())).count() == 1
    }

    pub(super) fn is_capitalised_inside(&self) -> bool {
        (self.before.is_some() || self.words.len() > 1)
            && self.words.last().is_some_and(|word| self.form(word).starts_with(char::is_uppercase))
    }

    pub(super) fn is_in_heading(&self) -> bool {
        let sentence =
            &self.text.words[self.text.sentence_at(Position::new(self.place)).positions()];
        sentence.len() <= HEADING_WORDS
            && sentence.last().is_some_and(|last| self.form(last) != ".")
    }

    /// The share of its sentence that is numbers and signs, as in an equation or a reference.
    pub(super) fn clutter(&self) -> f64 {
        let sentence = self.text.sentence_at(Position::new(self.place)).positions();
        let near = &self.text.words[self.place.saturating_sub(6).max(sentence.start)
            ..(self.place + self.words.len() + 6).min(sentence.end)];
        near.iter().filter(|word| matches!(word.shape, Shape::Noise | Shape::Letter)).count() as f64
            / near.len() as f64
    }

    /// The keys of the words around it.
    pub(super) fn keys_nearby(&self) -> impl Iterator<Item = Key> {
        let sentence = self.text.sentence_at(Position::new(self.place)).positions();
        let near = self.place.saturating_sub(8).max(sentence.start)
            ..(self.place + self.words.len() + 8).min(sentence.end);
        near.filter(|at| {
            !(self.place..self.place + self.words.len()).contains(at)
                && self.text.words[*at].shape == Shape::Plain
        })
        .map(|at| self.text.keys[at])
    }

    pub(super) fn has_role(&self, relations: &[Relation]) -> bool {
        relations.contains(&self.head.relation)
    }
}

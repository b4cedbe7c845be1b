//! The ways in which the text writes a sequence of keys.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::{Tag, Token};

use super::build::fold;
use super::{Position, Text, Word};
use crate::document::ParsedDocument;

/// One way of writing a candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub text: String,
    pub count: u32,
}

struct Tally {
    form: Form,
    /// One of its places.
    place: Position,
    /// Its places that do not open a sentence, where a capital means something.
    inside: usize,
}

impl Text {
    /// A stretch of one sentence as its document has it, tidied.
    pub(crate) fn written(&self, positions: Range<usize>) -> String {
        if positions.is_empty() {
            return String::new();
        }
        let (document, tokens) = self.tokens_at(Position::new(positions.start));
        document.excerpt(&tokens[..positions.len()])
    }

    /// The document of a position, and its tokens from there on.
    pub(crate) fn tokens_at(&self, at: Position) -> (&ParsedDocument, &[Token]) {
        let sentence = self.sentence_at(at);
        let document = &self.documents[sentence.document as usize];
        let first = sentence.first_token as usize + at.index() - sentence.positions().start;
        (document, &document.parsed.tokens[first..])
    }

    pub(crate) fn form(&self, word: &Word) -> &str {
        &self.spellings[word.form as usize]
    }

    pub(crate) fn opens_sentence(&self, at: Position) -> bool {
        self.sentence_at(at).positions().start == at.index()
    }

    fn lemma(&self, at: Position) -> &str {
        let (document, tokens) = self.tokens_at(at);
        document.parsed.lemma(&tokens[0])
    }

    pub(crate) fn is_inflected(&self, at: Position) -> bool {
        fold(self.lemma(at)) != fold(self.form(&self.words[at]))
    }

    /// The lemma, in the letter case of the form as far as the two agree.
    pub(crate) fn uninflected(&self, at: Position) -> String {
        let mut written = self.form(&self.words[at]).chars();
        let letter = |own: char| {
            written
                .next()
                .filter(|other| other.to_lowercase().eq(own.to_lowercase()))
                .unwrap_or(own)
        };
        self.lemma(at).chars().map(letter).collect()
    }

    /// The forms at the places of a sequence of `length` keys, the most frequent first.
    pub(crate) fn forms(&self, places: &[Position], length: usize) -> Vec<Form> {
        let mut tallies = self.tally(places, length);
        tallies.sort_by_key(|tally| Reverse((tally.form.count, tally.inside)));
        tallies.into_iter().map(|tally| tally.form).collect()
    }

    /// The commonest spelling, in the letter case that it usually has inside a sentence.
    pub(crate) fn usual_form(&self, places: &[Position], length: usize) -> Option<String> {
        self.usual_place(places, length).map(|place| self.written(place.span(length)))
    }

    /// A place that has the usual form.
    pub(crate) fn usual_place(&self, places: &[Position], length: usize) -> Option<Position> {
        if let [place] = *places {
            return Some(place);
        }
        let tallies = self.tally(places, length).into_iter();
        let mut tallies: Vec<_> =
            tallies.map(|tally| (tally.form.text.to_lowercase(), tally)).collect();
        tallies.sort_by(|a, b| a.0.cmp(&b.0));
        let commonest = tallies.chunk_by(|a, b| a.0 == b.0).min_by_key(|cases| {
            (
                Reverse(cases.iter().map(|(_, tally)| tally.form.count).sum::<u32>()),
                cases[0].0.len(),
            )
        })?;
        let cases = commonest.iter().map(|(_, tally)| tally);
        let usual = cases.min_by_key(|tally| Reverse((tally.inside, tally.form.count)))?;
        Some(usual.place)
    }

    /// Whether the nouns are all tagged as proper nouns at most of the places.
    pub(crate) fn is_proper_name(&self, places: &[Position], length: usize) -> bool {
        let is_name = |place: &&Position| {
            let has = |tag| self.words_at(**place, length).iter().any(|word| word.tag == tag);
            has(Tag::Propn) && !has(Tag::Noun)
        };
        2 * places.iter().filter(is_name).count() > places.len()
    }

    pub(crate) fn words_at(&self, place: Position, length: usize) -> &[Word] {
        &self.words[place.span(length)]
    }

    /// Shorter forms come first, then those in lower case, which settles ties.
    fn tally(&self, places: &[Position], length: usize) -> Vec<Tally> {
        let spelling = |place: Position| {
            let words = self.words_at(place, length).iter().enumerate();
            words.map(|(index, word)| (word.form, index > 0 && word.glued))
        };
        let mut places = places.to_vec();
        places.sort_unstable_by(|&a, &b| spelling(a).cmp(spelling(b)));
        let is_inside = |place: &&Position| !self.opens_sentence(**place);
        let tally = |alike: &[Position]| {
            let text = self.written(alike[0].span(length));
            let inside = alike.iter().filter(is_inside).count();
            Tally { form: Form { text, count: alike.len() as u32 }, place: alike[0], inside }
        };
        let mut tallies: Vec<Tally> =
            places.chunk_by(|&a, &b| spelling(a).eq(spelling(b))).map(tally).collect();
        tallies.sort_by(|Tally { form: a, .. }, Tally { form: b, .. }| {
            a.text.len().cmp(&b.text.len()).then_with(|| b.text.cmp(&a.text))
        });
        tallies
    }
}

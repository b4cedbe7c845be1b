//! The ways in which the text writes a sequence of keys.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_parse::Tag;

use super::{Text, Word};

/// One way of writing a candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub text: String,
    pub count: u32,
}

struct Tally {
    form: Form,
    /// Its places that do not open a sentence, where a capital means something.
    inside: usize,
}

impl Text {
    /// The tokens as written, but for ligatures and line breaks.
    pub(crate) fn written(&self, positions: Range<usize>) -> String {
        let mut text = String::new();
        for word in &self.words[positions] {
            if !text.is_empty() && !word.glued {
                text.push(' ');
            }
            text.push_str(&self.spellings[word.form as usize]);
        }
        text
    }

    /// The forms at the places of a sequence of `length` keys, the most frequent first.
    pub(crate) fn forms(&self, places: &[u32], length: usize) -> Vec<Form> {
        let mut tallies = self.tally(places, length);
        tallies.sort_by_key(|tally| Reverse((tally.form.count, tally.inside)));
        tallies.into_iter().map(|tally| tally.form).collect()
    }

    /// The commonest spelling, in the letter case that it usually has inside a sentence.
    pub(crate) fn usual_form(&self, places: &[u32], length: usize) -> Option<String> {
        if let [place] = *places {
            return Some(self.written(place as usize..place as usize + length));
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
        Some(usual.form.text.clone())
    }

    /// Whether the nouns are all tagged as proper nouns at most of the places.
    pub(crate) fn is_proper_name(&self, places: &[u32], length: usize) -> bool {
        let is_name = |place: &&u32| {
            let has = |tag| self.words_at(**place, length).iter().any(|word| word.tag == tag);
            has(Tag::Propn) && !has(Tag::Noun)
        };
        2 * places.iter().filter(is_name).count() > places.len()
    }

    pub(crate) fn words_at(&self, place: u32, length: usize) -> &[Word] {
        &self.words[place as usize..][..length]
    }

    /// Shorter forms come first, then those in lower case, which settles ties.
    fn tally(&self, places: &[u32], length: usize) -> Vec<Tally> {
        let spelling = |place: u32| {
            let words = self.words_at(place, length).iter().enumerate();
            words.map(|(index, word)| (word.form, index > 0 && word.glued))
        };
        let mut places = places.to_vec();
        places.sort_unstable_by(|&a, &b| spelling(a).cmp(spelling(b)));
        let is_inside = |place: &&u32| self.sentence_at(**place).span.start != **place;
        let tally = |alike: &[u32]| {
            let text = self.written(alike[0] as usize..alike[0] as usize + length);
            let inside = alike.iter().filter(is_inside).count();
            Tally { form: Form { text, count: alike.len() as u32 }, inside }
        };
        let mut tallies: Vec<Tally> =
            places.chunk_by(|&a, &b| spelling(a).eq(spelling(b))).map(tally).collect();
        tallies.sort_by(|Tally { form: a, .. }, Tally { form: b, .. }| {
            a.text.len().cmp(&b.text.len()).then_with(|| b.text.cmp(&a.text))
        });
        tallies
    }
}

//! What OT+ knows of each sentence, and of each token's dependents.

use termsift_parse::{Relation, Tag};

use super::summaries::{flag, mean};
use super::words::WordProfile;
use crate::text::{Shape, Text, Word};

pub(super) struct SentenceProfile {
    pub has_verb: bool,
    /// The share that is numbers and signs, as in an equation or a reference.
    pub clutter: f32,
    /// Means over its plain words.
    pub unlisted: f32,
    pub topic: f32,
    pub zipf: f32,
    pub specificity: f32,
    pub names: f32,
}

pub(super) fn sentence_profiles(text: &Text, words: &[WordProfile]) -> Vec<SentenceProfile> {
    let profile = |positions: std::ops::Range<usize>| {
        let (tokens, keys) = (&text.words[positions.clone()], &text.keys[positions]);
        let over_plain = |value: fn(&WordProfile) -> f32| {
            let plain = tokens.iter().zip(keys).filter(|(token, _)| token.shape == Shape::Plain);
            mean(plain.map(|(_, &key)| value(&words[key])))
        };
        let is_clutter = |token: &Word| matches!(token.shape, Shape::Noise | Shape::Letter);
        SentenceProfile {
            has_verb: tokens.iter().any(|token| matches!(token.tag, Tag::Verb | Tag::Aux)),
            clutter: mean(tokens.iter().map(|token| flag(is_clutter(token)))),
            unlisted: over_plain(|word| flag(!word.is_listed)),
            topic: over_plain(|word| word.topic),
            zipf: over_plain(|word| word.zipf),
            specificity: over_plain(|word| word.against_list),
            names: over_plain(|word| word.as_name),
        }
    };
    text.sentences.iter().map(|sentence| profile(sentence.positions())).collect()
}

/// What depends on one token.
#[derive(Clone, Copy, Default)]
pub(super) struct Dependents {
    pub has_preposition: bool,
    pub modifiers: u8,
}

impl Dependents {
    pub(super) fn add(&mut self, dependent: &Word) {
        match dependent.relation {
            Relation::Case => self.has_preposition = true,
            Relation::Amod | Relation::Compound | Relation::Flat => {
                self.modifiers = self.modifiers.saturating_add(1);
            }
            _ => {}
        }
    }
}

/// For each position.
pub(super) fn dependents(text: &Text) -> Vec<Dependents> {
    let mut dependents = vec![Dependents::default(); text.words.len()];
    for positions in text.sentences.iter().map(|sentence| sentence.positions()) {
        for word in text.words[positions.clone()].iter().filter(|word| word.parent > 0) {
            dependents[positions.start + usize::from(word.parent) - 1].add(word);
        }
    }
    dependents
}

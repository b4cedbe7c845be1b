//! Derives the table from a corpus.
//!
//! A sequence is counted whatever its tags, and a domain corpus may tag it otherwise than this
//! one does. So the patterns are matched on what each word *can* be, not on what it is here.

use std::collections::VecDeque;
use std::sync::Arc;

use termsift_parse::Tag;

use super::{ContrastTable, Origin};
use crate::corpus::Corpus;
use crate::document::Summary;
use crate::language::{Classes, Language, Pattern, Steps};
use crate::text::{END, Key, MAX_WORDS, Position, Text};

/// A word can be of a class if it is in one of this many uses.
const RAREST_CLASS: usize = 50;
const MIN_FREQUENCY: usize = 2;

fn possible_classes(text: &Text, key: Key) -> Classes {
    let places = text.places(&[key]);
    let is_verbal_noun =
        text.language.patterns.words.verbal_noun_endings.ends(text.vocabulary.word(key));
    let (mut uses, mut possible) = ([0; Classes::COUNT], Classes::NONE);
    for word in places.iter().map(|&place| &text.words[place]) {
        let as_noun = Classes::NOUN.only_if(is_verbal_noun && word.is(Classes::of_tag(Tag::Verb)));
        for (number, class) in (word.classes | as_noun).each() {
            uses[number] += 1;
            // Any numeral that labels a noun is far more often something else.
            let is_enough = class == Classes::LABEL || uses[number] * RAREST_CLASS >= places.len();
            possible |= class.only_if(is_enough);
        }
    }
    possible
}

struct Builder<'a> {
    text: &'a Text,
    patterns: [&'a Pattern; 4],
    /// For each key.
    classes: Vec<Classes>,
}

/// A sequence that starts as a candidate could.
#[derive(Clone, Copy)]
struct Prefix<'a> {
    places: &'a [Position],
    length: usize,
    /// How far it has come in each pattern.
    steps: [Steps; 4],
}

impl<'a> Builder<'a> {
    fn word(&self, key: Key) -> Prefix<'a> {
        let steps = self.patterns.map(|pattern| pattern.start(self.classes[key]));
        Prefix { places: self.text.places(&[key]), length: 1, steps }
    }

    /// The prefixes one key longer that are, or lead to, possible candidates.
    fn children(&self, prefix: Prefix<'a>) -> impl Iterator<Item = Prefix<'a>> {
        let key_at = move |place: &Position| self.text.keys[*place + prefix.length];
        let grows = prefix.length < MAX_WORDS && prefix.steps != [0; 4];
        let longer = move |places: &'a [Position]| {
            let next = self.classes[key_at(&places[0])];
            let steps = std::array::from_fn(|at| self.patterns[at].advance(prefix.steps[at], next));
            Prefix { places, length: prefix.length + 1, steps }
        };
        // Places come in the order of the keys that follow them.
        let groups = prefix.places.chunk_by(move |a, b| key_at(a) == key_at(b));
        groups
            .take_while(move |_| grows)
            .filter(move |places| places.len() >= MIN_FREQUENCY && key_at(&places[0]) != END)
            .map(longer)
            .filter(|&child| self.is_worth_keeping(child))
    }

    fn is_worth_keeping(&self, prefix: Prefix<'a>) -> bool {
        self.patterns.iter().zip(prefix.steps).any(|(pattern, steps)| pattern.is_complete(steps))
            || self.children(prefix).next().is_some()
    }
}

impl ContrastTable {
    /// Keeps every word, and every sequence that the language's patterns allow and that occurs at
    /// least twice. `summary` gives the sizes of the corpus's sources.
    pub fn build(corpus: &mut Corpus, language: &Arc<Language>, summary: Summary) -> Self {
        let text = &*corpus.index(language, false);
        let builder = Builder {
            text,
            patterns: language.patterns.of_candidates(),
            classes: text.vocabulary.keys().map(|key| possible_classes(text, key)).collect(),
        };
        let mut queue: VecDeque<Prefix> =
            text.vocabulary.keys().map(|key| builder.word(key)).collect();
        let (mut keys, mut counts, mut first_children) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(prefix) = queue.pop_front() {
            keys.push(text.keys[prefix.places[0] + (prefix.length - 1)]);
            counts.push(text.count_at(prefix.places));
            first_children.push((keys.len() + queue.len()) as u32);
            queue.extend(builder.children(prefix));
        }
        first_children.push(keys.len() as u32);
        let origin = Origin::of(language, &text.documents);
        let vocabulary = text.vocabulary.clone();
        Self { origin, fingerprint: 0, summary, vocabulary, keys, counts, first_children }.stamped()
    }
}

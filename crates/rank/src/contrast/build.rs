//! Derives the table from a corpus.
//!
//! A sequence is counted whatever its tags, and a domain corpus may tag it otherwise than this
//! one does. So what is kept goes by what each word *can* be, not by the phrases found here.

use std::collections::VecDeque;
use std::sync::Arc;

use super::ContrastTable;
use crate::corpus::Corpus;
use crate::document::Summary;
use crate::language::Language;
use crate::phrases::{has_modifier_tag, is_word};
use crate::text::{END, Key, MAX_WORDS, Position, Shape, Text, Vocabulary, Word};

/// A word can play a part if it does so in one of this many uses.
const RAREST_ROLE: usize = 50;
const MIN_FREQUENCY: usize = 2;

/// The parts that a word can play in a candidate.
#[derive(Clone, Copy)]
struct Roles {
    noun: bool,
    modifier: bool,
    link: bool,
}

impl Roles {
    fn of(text: &Text, key: Key) -> Self {
        let (places, spelling) = (text.places(&[key]), text.vocabulary.word(key));
        let can = |plays: &dyn Fn(&Word) -> bool| {
            let uses = places.iter().filter(|&&place| plays(&text.words[place])).count();
            uses * RAREST_ROLE >= places.len()
        };
        let patterns = &text.language.patterns;
        let is_participle = |word: &Word| patterns.is_participle(word.tag, word.relation, spelling);
        let is_modifier = |word: &Word| {
            has_modifier_tag(word) || word.shape == Shape::Hyphenated || is_participle(word)
        };
        Self {
            noun: can(&|word| {
                is_word(word) && (word.is_noun() || patterns.is_verbal_noun(word.tag, spelling))
            }),
            modifier: can(&|word| is_word(word) && is_modifier(word)),
            link: can(&|word| word.is_link() || word.shape == Shape::Apostrophe),
        }
    }
}

struct Builder<'a> {
    text: &'a Text,
    roles: Vec<Roles>,
}

/// A sequence that starts as a candidate could.
struct Stem {
    places: Vec<Position>,
    length: usize,
}

impl Builder<'_> {
    /// The stems one key longer that are, or lead to, possible candidates.
    fn children(&self, stem: &Stem) -> impl Iterator<Item = Stem> {
        let key_at = |place: &Position| self.text.keys[*place + stem.length];
        let last = self.roles[self.last_key(stem)];
        let grows = stem.length < MAX_WORDS && (stem.length > 1 || last.modifier);
        // Places come in the order of the keys that follow them.
        let groups = stem.places.chunk_by(move |a, b| key_at(a) == key_at(b));
        groups
            .take_while(move |_| grows)
            .filter(move |places| places.len() >= MIN_FREQUENCY && key_at(&places[0]) != END)
            .filter(move |places| {
                let next = self.roles[key_at(&places[0])];
                next.modifier || (next.link && last.noun)
            })
            .map(|places| Stem { places: places.to_vec(), length: stem.length + 1 })
            .filter(|child| self.is_worth_keeping(child))
    }

    fn is_worth_keeping(&self, stem: &Stem) -> bool {
        self.roles[self.last_key(stem)].noun || self.children(stem).next().is_some()
    }

    fn last_key(&self, stem: &Stem) -> Key {
        self.text.keys[stem.places[0] + (stem.length - 1)]
    }
}

impl ContrastTable {
    /// Keeps every word, and every sequence that could be a candidate and occurs at least twice.
    /// `summary` gives the sizes of the corpus's sources.
    pub fn build(corpus: &mut Corpus, language: &Arc<Language>, summary: Summary) -> Self {
        let text = &*corpus.index(language);
        let words = text.vocabulary.keys();
        let builder =
            Builder { text, roles: words.clone().map(|key| Roles::of(text, key)).collect() };
        let mut queue: VecDeque<Stem> =
            words.map(|key| Stem { places: text.places(&[key]).to_vec(), length: 1 }).collect();
        let (mut keys, mut counts, mut first_children) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(stem) = queue.pop_front() {
            keys.push(builder.last_key(&stem));
            counts.push(text.count_at(&stem.places));
            first_children.push((keys.len() + queue.len()) as u32);
            queue.extend(builder.children(&stem));
        }
        first_children.push(keys.len() as u32);
        let vocabulary = Vocabulary::from_sorted(text.vocabulary.words());
        Self { summary, vocabulary, keys, counts, first_children }
    }
}

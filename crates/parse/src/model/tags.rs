//! Tagging in two sweeps: a draft from right to left, then a revision from left to right that
//! sees the draft of what is to come.

use super::table::{Table, best, best_by};
use super::word::{Case, EDGE, Word};
use crate::Tag;
use crate::hash::{combine, features};

pub(crate) const CLASSES: usize = Tag::ALL.len();
pub(crate) type Weights = Table<CLASSES, 16>;
const NO_TAG: u32 = CLASSES as u32;
const WINDOW: usize = 43;
const CONTEXT: usize = 22;

/// A draft tag that leads the next by this much is not revised.
const SURE_LEAD: i16 = 64;

#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub tag: Tag,
    is_sure: bool,
}

impl Guess {
    pub(crate) const NONE: Self = Self { tag: Tag::X, is_sure: false };
}

/// Scores each tag for the word at a position: the model, or in training a learner.
pub(crate) trait Scorer {
    fn score<const F: usize>(&mut self, at: usize, features: &[u32; F]) -> [i16; CLASSES];
}

impl Scorer for &Weights {
    fn score<const F: usize>(&mut self, _: usize, features: &[u32; F]) -> [i16; CLASSES] {
        self.scores(features)
    }
}

pub(crate) fn draft(words: &[Word], tags: &mut [Guess], scorer: &mut impl Scorer) {
    let style = style(words);
    for at in (0..words.len()).rev() {
        let later = [1, 2].map(|step| tag_at(tags, at + step));
        let scores = scorer.score(at, &window_features(words, at, style, later));
        let (first, is_sure) = best_by(&scores, words[at].tags.into(), SURE_LEAD);
        tags[at] = Guess { tag: Tag::ALL[first], is_sure };
    }
}

pub(crate) fn revise(words: &[Word], tags: &mut [Guess], scorer: &mut impl Scorer) {
    let style = style(words);
    let stop = words.last().filter(|word| word.case == Case::NoLetters).map_or(0, |word| word.id);
    let last_verb = tags.iter().rposition(is_verb);
    let mut clause = Clause { stop, last_verb, verb: (0, NO_TAG), opener: (0, NO_TAG) };
    for (at, word) in words.iter().enumerate() {
        if !tags[at].is_sure {
            let earlier = [1, 2].map(|step| tag_at(tags, at.wrapping_sub(step)));
            let window = window_features(words, at, style, earlier);
            let mut features = [0; WINDOW + CONTEXT];
            features[..WINDOW].copy_from_slice(&window);
            features[WINDOW..].copy_from_slice(&context_features(words, tags, at, &clause));
            tags[at].tag = Tag::ALL[best(&scorer.score(at, &features), word.tags.into())];
        }
        if is_verb(&tags[at]) {
            clause.verb = (word.id, tags[at].tag as u32);
        }
        if !matches!(tags[at].tag, Tag::Noun | Tag::Propn | Tag::Adj) {
            clause.opener = (word.id, tags[at].tag as u32);
        }
    }
}

/// What the revision knows beyond a word's neighbours. Pairs are a word's id and tag.
struct Clause {
    /// The mark that ends the sentence, if any.
    stop: u32,
    /// Where the draft has its last verb.
    last_verb: Option<usize>,
    /// The latest verb.
    verb: (u32, u32),
    /// The word before the noun phrase in hand.
    opener: (u32, u32),
}

fn is_verb(guess: &Guess) -> bool {
    matches!(guess.tag, Tag::Verb | Tag::Aux)
}

fn context_features(words: &[Word], tags: &[Guess], at: usize, clause: &Clause) -> [u32; CONTEXT] {
    let Clause { stop, last_verb, verb: (verb_id, verb_tag), opener } = *clause;
    let w = &words[at];
    let [p1, p2] = [1, 2].map(|step| tag_at(tags, at.wrapping_sub(step)));
    let [n1, n2, n3] = [1, 2, 3].map(|step| tag_at(tags, at + step));
    let (before, after) = (word_at(words, at.wrapping_sub(1)), word_at(words, at + 1));
    let verbs = u32::from(verb_tag != NO_TAG) + 2 * u32::from(last_verb > Some(at));
    let next_verb = tags[at + 1..].iter().take(7).position(is_verb).map_or(0, |steps| steps + 1);
    features![
        [tags[at].tag],
        [n1],
        [n1, n2],
        [n1, n2, n3],
        [p1, n1],
        [p2, p1, n1],
        [p1, n1, n2],
        [w.id, n1],
        [w.id, n1, n2],
        [w.id, p1, n1],
        [w.entry.coarse, p1, n1],
        [w.suffixes[1], p1, n1],
        [w.id, next_verb],
        [w.entry.tags[0], p1, n1],
        [n1, after.entry.tag_class()],
        [verbs, stop, p1, n1],
        [verbs, p1, w.family],
        [verbs, opener.1, p1, n1],
        [verb_id, w.entry.coarse],
        [verb_tag, p1, w.suffixes[1]],
        [opener.0, p1, before.looks_plural, w.looks_plural],
        [p1, before.looks_plural, w.looks_plural, n1, after.looks_plural],
    ]
}

/// The word, its neighbours, and the two tags that this sweep chose last.
fn window_features(words: &[Word], at: usize, style: u32, [t1, t2]: [u32; 2]) -> [u32; WINDOW] {
    let w = &words[at];
    let [p1, p2] = [1, 2].map(|step| word_at(words, at.wrapping_sub(step)));
    let [n1, n2] = [1, 2].map(|step| word_at(words, at + step));
    let case = combine([w.case as u32, style, u32::from(p1.case == Case::NoLetters)]);
    features![
        [w.id],
        [w.last_part],
        [w.suffixes[0]],
        [w.suffixes[1]],
        [w.suffixes[2]],
        [w.suffixes[3]],
        [w.prefix],
        [w.shape, w.case],
        [w.family],
        [w.entry.coarse],
        [w.entry.fine],
        [w.entry.edit, w.suffixes[0], w.case],
        [w.entry.usage, w.looks_plural],
        [w.stem.coarse, w.suffixes[0]],
        [w.stem.tag_class(), w.suffixes[0]],
        [w.entry.tag_class()],
        [t1, w.entry.tag_class()],
        [w.entry.tags[0], n1.entry.tags[0]],
        [p1.entry.tags[0], w.entry.tags[0]],
        [case, w.entry.capitals],
        [case, w.id],
        [case, p1.case, n1.case],
        [t1],
        [t1, t2],
        [t1, w.id],
        [t1, w.entry.coarse],
        [t1, w.family],
        [p1.id],
        [p1.entry.fine],
        [p1.suffixes[1]],
        [p2.entry.fine],
        [n1.id],
        [n1.entry.fine],
        [n1.suffixes[1]],
        [n1.family],
        [n2.entry.fine],
        [p1.id, w.id],
        [w.id, n1.id],
        [p1.entry.coarse, w.entry.coarse],
        [w.entry.coarse, n1.entry.coarse],
        [w.id, n1.entry.coarse],
        [p1.entry.coarse, n1.entry.coarse],
        [p1.shape, w.shape, n1.shape],
    ]
}

/// Whether capitals say anything in this sentence: 1 for none, 2 for title case, 3 for all.
fn style(words: &[Word]) -> u32 {
    let mut lettered = words.iter().filter(|word| word.case != Case::NoLetters);
    if lettered.clone().all(|word| word.case == Case::Lower) {
        1
    } else if lettered.clone().all(|word| word.case == Case::Upper || !word.is_long) {
        3
    } else if lettered.all(|word| word.case != Case::Lower || !word.is_long) {
        2
    } else {
        0
    }
}

fn tag_at(tags: &[Guess], at: usize) -> u32 {
    tags.get(at).map_or(NO_TAG, |guess| guess.tag as u32)
}

fn word_at(words: &[Word], at: usize) -> &Word {
    words.get(at).unwrap_or(&EDGE)
}

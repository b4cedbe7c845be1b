//! Tagging in two sweeps: a draft from right to left, then a revision from left to right that
//! sees the draft of what is to come.

use super::word::{Case, EDGE, Word};
use crate::Tag;
use crate::hash::{combine, features};

pub(crate) const CLASSES: usize = Tag::ALL.len();
const NO_TAG: u32 = CLASSES as u32;

pub(crate) type DraftFeatures = [u32; 38];
pub(crate) type Features = [u32; 58];

/// Fills `tags` with what `choose` makes of each word's position and features.
pub(crate) fn draft(
    words: &[Word],
    tags: &mut Vec<Tag>,
    mut choose: impl FnMut(usize, &DraftFeatures) -> Tag,
) {
    let style = style(words);
    tags.resize(words.len(), Tag::X);
    for at in (0..words.len()).rev() {
        let later = [1, 2].map(|step| tag_at(tags, at + step));
        tags[at] = choose(at, &window_features(words, at, style, later));
    }
}

/// Replaces each tag of the draft with what `choose` makes of its position and features.
pub(crate) fn revise(
    words: &[Word],
    tags: &mut [Tag],
    mut choose: impl FnMut(usize, &Features) -> Tag,
) {
    let style = style(words);
    let is_verb = |tag: Tag| matches!(tag, Tag::Verb | Tag::Aux);
    let last_verb = tags.iter().rposition(|&tag| is_verb(tag));
    let stop = words.last().filter(|word| word.case == Case::NoLetters).map_or(0, |word| word.id);
    // The latest verb, and the word before the noun phrase in hand.
    let (mut verb, mut opener) = (None, (0, NO_TAG));
    for at in 0..words.len() {
        let w = &words[at];
        let [p1, p2] = [1, 2].map(|step| tag_at(tags, at.wrapping_sub(step)));
        let [n1, n2, n3] = [1, 2, 3].map(|step| tag_at(tags, at + step));
        let (before, after) = (word_at(words, at.wrapping_sub(1)), word_at(words, at + 1));
        let verbs = u32::from(verb.is_some()) + 2 * u32::from(last_verb > Some(at));
        let (verb_id, verb_tag) = verb.unwrap_or((0, NO_TAG));
        let next_verb = tags[at + 1..].iter().take(7).position(|&tag| is_verb(tag));
        let next_verb = next_verb.map_or(0, |steps| steps + 1);
        let context = features![
            [tags[at]],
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
            [verbs, stop, p1, n1],
            [verbs, p1, w.family],
            [verbs, opener.1, p1, n1],
            [verb_id, w.entry.coarse],
            [verb_tag, p1, w.suffixes[1]],
            [opener.0, p1, before.ends_in_s, w.ends_in_s],
            [p1, before.ends_in_s, w.ends_in_s, n1, after.ends_in_s],
        ];
        let window = window_features(words, at, style, [p1, p2]);
        let mut all: Features = [0; _];
        all[..window.len()].copy_from_slice(&window);
        all[window.len()..].copy_from_slice(&context);
        tags[at] = choose(at, &all);
        if is_verb(tags[at]) {
            verb = Some((w.id, tags[at] as u32));
        }
        if !matches!(tags[at], Tag::Noun | Tag::Propn | Tag::Adj) {
            opener = (w.id, tags[at] as u32);
        }
    }
}

/// The word, its neighbours, and the two tags that this sweep chose last.
fn window_features(words: &[Word], at: usize, style: u32, [t1, t2]: [u32; 2]) -> DraftFeatures {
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
        [w.entry.usage, w.ends_in_s],
        [w.stem.coarse, w.suffixes[0]],
        [w.stem.usage, w.ends_in_s],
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

fn tag_at(tags: &[Tag], at: usize) -> u32 {
    tags.get(at).map_or(NO_TAG, |&tag| tag as u32)
}

fn word_at(words: &[Word], at: usize) -> &Word {
    words.get(at).unwrap_or(&EDGE)
}

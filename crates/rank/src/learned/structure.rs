//! How a candidate is built, in terms that hold for every language.

use termsift_parse::Tag;

use crate::candidates::Candidates;
use crate::ids::{CandidateId, Key};
use crate::language::HeadSide;
use crate::text::Text;

pub(super) fn heads_come_first(text: &Text) -> bool {
    text.language.patterns.head == HeadSide::First
}

/// All but its linking words.
pub(super) fn full_keys(candidates: &Candidates, a: CandidateId) -> impl Iterator<Item = Key> {
    candidates.modifiers(a).chain([candidates.head(a)])
}

/// Where its head stands, and which end is farther from that. A single word is both.
pub(super) fn head_and_modifier(candidates: &Candidates, a: CandidateId) -> (usize, usize) {
    let (keys, head) = (candidates.keys(a), candidates.head(a));
    let head = keys.iter().rposition(|&key| key == head).unwrap_or_default();
    let last = keys.len() - 1;
    (head, if 2 * head > last { 0 } else { last })
}

/// The modifier of a candidate that has just one, as "wind speed" and "speed of wind" have.
pub(super) fn only_modifier(candidates: &Candidates, a: CandidateId) -> Option<Key> {
    let mut modifiers = candidates.modifiers(a);
    modifiers.next().filter(|_| modifiers.next().is_none())
}

/// A number for the tags at its first place, and the linking words among them.
pub(super) fn pattern(candidates: &Candidates, a: CandidateId) -> u64 {
    let place = candidates.places(a).iter().min().expect("a candidate occurs");
    let words = candidates.text.words_at(*place, candidates.length(a));
    words.iter().zip(candidates.keys(a)).fold(0, |pattern: u64, (word, key)| {
        let part = match word.tag {
            _ if word.is_link() => Tag::ALL.len() + key.index(),
            Tag::Propn => Tag::Noun as usize,
            tag => tag as usize,
        };
        pattern.wrapping_mul(1_000_003).wrapping_add(part as u64 + 1)
    })
}

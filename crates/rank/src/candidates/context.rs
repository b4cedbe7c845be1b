//! Context words C_a: the nouns, verbs and adjectives next to a candidate in the parse.

use std::ops::Range;

use termsift_parse::Tag;

use crate::lists::Lists;
use crate::text::{Key, Position, Text, Word};

#[derive(Clone, Copy)]
pub(crate) struct ContextWord {
    pub key: Key,
    /// The sentences that hold both it and the candidate.
    pub joint_pages: u32,
}

/// All that is needed of a token, packed small: sentences are visited all over the text, so
/// the time goes on fetching them from memory.
struct Node {
    key_and_content: u32,
    parent: u16,
    depth: u16,
}

impl Node {
    fn new((word, &key): (&Word, &Key)) -> Self {
        let is_content = word.is_noun() || matches!(word.tag, Tag::Verb | Tag::Adj);
        Self {
            key_and_content: (key.index() as u32) << 1 | u32::from(is_content),
            parent: word.parent,
            depth: word.depth,
        }
    }

    fn key(&self) -> Key {
        Key::new(self.key_and_content as usize >> 1)
    }

    fn is_content(&self) -> bool {
        self.key_and_content & 1 == 1
    }
}

/// A list for each candidate, given as its places and its length.
pub(super) fn contexts<'a>(
    text: &Text,
    candidates: impl Iterator<Item = (&'a [Position], usize)>,
) -> Lists<ContextWord> {
    let nodes: Vec<Node> = text.words.iter().zip(&text.keys).map(Node::new).collect();
    let mut joint = JointPages { tallies: vec![(0, 0); text.vocabulary.len()], visit: 0, start: 0 };
    let (mut lists, mut keys, mut visits) = (Lists::new(), Vec::new(), Vec::new());
    for (places, length) in candidates {
        visits.clear();
        visits.extend(
            places.iter().map(|&place| (place.index(), text.sentence_at(place).positions())),
        );
        visits.sort_unstable_by_key(|visit| visit.0);
        keys.clear();
        joint.restart();
        for in_one_sentence in visits.chunk_by(|a, b| a.1 == b.1) {
            let sentence = &nodes[in_one_sentence[0].1.clone()];
            joint.add(sentence);
            for (place, positions) in in_one_sentence {
                let first = place - positions.start;
                add_neighbours(sentence, first..first + length, &mut keys);
            }
        }
        keys.sort_unstable();
        keys.dedup();
        lists.push(keys.iter().map(|&key| ContextWord { key, joint_pages: joint.tallies[key].0 }));
    }
    lists
}

/// The parent, siblings and children of the place's token nearest the root.
fn add_neighbours(sentence: &[Node], place: Range<usize>, found: &mut Vec<Key>) {
    let top = place.clone().min_by_key(|&at| sentence[at].depth).unwrap_or(place.start);
    let parent = usize::from(sentence[top].parent);
    for (at, node) in sentence.iter().enumerate() {
        let governor = usize::from(node.parent);
        // `|` and `&` make this one branch, which is seldom taken.
        let is_near =
            (at + 1 == parent) | (governor == top + 1) | ((governor == parent) & (parent != 0));
        if is_near & node.is_content() & !place.contains(&at) {
            found.push(node.key());
        }
    }
}

/// Counts the sentences that hold each word, among those added since the last restart.
struct JointPages {
    /// For each key, its count and the visit that last raised it.
    tallies: Vec<(u32, u32)>,
    visit: u32,
    /// Tallies from this visit or before are stale.
    start: u32,
}

impl JointPages {
    fn restart(&mut self) {
        self.start = self.visit;
    }

    fn add(&mut self, sentence: &[Node]) {
        self.visit += 1;
        for node in sentence {
            let (count, visit) = &mut self.tallies[node.key()];
            *count = *count * u32::from(*visit > self.start) + u32::from(*visit != self.visit);
            *visit = self.visit;
        }
    }
}

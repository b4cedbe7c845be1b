//! Context words C_a: the nouns, verbs and adjectives next to a candidate in the parse.

use termsift_parse::Tag;

use crate::lists::Lists;
use crate::text::{Key, Text};

#[derive(Clone, Copy)]
pub(crate) struct ContextWord {
    pub key: Key,
    /// The sentences that hold both it and the candidate.
    pub joint_pages: u32,
}

/// A list for each candidate, given as its places and its length.
pub(super) fn contexts<'a>(
    text: &Text,
    candidates: impl Iterator<Item = (&'a [u32], usize)>,
) -> Lists<ContextWord> {
    let mut lists = Lists::new();
    let mut joint = JointPages { tallies: vec![(0, 0); text.vocabulary.len()], visit: 0 };
    let (mut keys, mut sentences) = (Vec::new(), Vec::new());
    for (places, length) in candidates {
        keys.clear();
        sentences.clear();
        for &place in places {
            add_neighbours(text, place, length, &mut keys);
            sentences.push(text.words[place as usize].sentence);
        }
        for list in [&mut keys, &mut sentences] {
            list.sort_unstable();
            list.dedup();
        }
        lists.push(joint.count(text, &keys, &sentences));
    }
    lists
}

/// The parent, siblings and children of the place's token nearest the root.
fn add_neighbours(text: &Text, place: u32, length: usize, found: &mut Vec<Key>) {
    let positions = text.sentence_at(place).positions();
    let first = place as usize - positions.start;
    let (words, keys) = (&text.words[positions.clone()], &text.keys[positions]);
    let inside = first..first + length;
    let top = inside.clone().min_by_key(|&at| words[at].depth).unwrap_or(first);
    let parent = usize::from(words[top].parent);
    for (at, word) in words.iter().enumerate() {
        let governor = usize::from(word.parent);
        let is_near =
            at + 1 == parent || governor == top + 1 || (governor == parent && parent != 0);
        if is_near
            && !inside.contains(&at)
            && (word.is_noun() || matches!(word.tag, Tag::Verb | Tag::Adj))
        {
            found.push(keys[at]);
        }
    }
}

/// Scratch space for counting words in a set of sentences.
struct JointPages {
    /// For each key, its count and the visit that last raised it.
    tallies: Vec<(u32, u32)>,
    visit: u32,
}

impl JointPages {
    fn count(
        &mut self,
        text: &Text,
        keys: &[Key],
        sentences: &[u32],
    ) -> impl Iterator<Item = ContextWord> {
        keys.iter().for_each(|&key| self.tallies[key as usize].0 = 0);
        for &sentence in sentences {
            self.visit += 1;
            for &key in &text.keys[text.sentences[sentence as usize].positions()] {
                let (count, visit) = &mut self.tallies[key as usize];
                *count += u32::from(*visit != self.visit);
                *visit = self.visit;
            }
        }
        keys.iter().map(|&key| ContextWord { key, joint_pages: self.tallies[key as usize].0 })
    }
}

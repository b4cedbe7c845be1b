//! Attaches words by the arc-hybrid transition system, which always ends in one projective tree.

use super::word::{EDGE, Word};
use crate::Tag;
use crate::hash::features;

/// Three moves, in rows of four bytes.
pub(crate) const CLASSES: usize = 4;
/// Moves the next word onto the stack.
pub(crate) const SHIFT: usize = 0;
/// Attaches the top of the stack to the next word.
pub(crate) const LEFT: usize = 1;
/// Attaches the top of the stack to the word below it.
pub(crate) const RIGHT: usize = 2;

pub(crate) type Features = [u32; 64];

/// A word in a tree. Positions count from 1, and 0 is no word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub id: u32,
    pub tag: u8,
    pub coarse: u8,
    pub fine: u8,
    pub suffix: u32,
    pub head: u16,
    /// Its outermost two children on the left.
    pub left: [u16; 2],
    /// Its outermost two children on the right.
    pub right: [u16; 2],
    pub left_count: u8,
    pub right_count: u8,
    /// The position of the first word in its subtree.
    pub first: u16,
    /// The verbs and the punctuation marks before it in the sentence.
    pub verbs_before: u16,
    pub marks_before: u16,
}

impl Node {
    fn new(word: &Word, tag: u8) -> Self {
        let (coarse, fine, suffix) = (word.entry.coarse, word.entry.fine, word.suffixes[1]);
        Self { id: word.id, tag, coarse, fine, suffix, ..Self::default() }
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The words, with one blank before them and three after.
    pub nodes: Vec<Node>,
    pub stack: Vec<u16>,
    pub next: usize,
    pub length: usize,
}

impl State {
    pub(crate) fn start(&mut self, words: &[Word], tags: &[Tag]) {
        let blank = Node::new(&EDGE, u8::MAX);
        self.nodes.clear();
        self.nodes.push(blank);
        let (mut verbs_before, mut marks_before) = (0, 0);
        for (first, (word, &tag)) in (1..).zip(words.iter().zip(tags)) {
            self.nodes.push(Node {
                first,
                verbs_before,
                marks_before,
                ..Node::new(word, tag as u8)
            });
            verbs_before += u16::from(matches!(tag, Tag::Verb | Tag::Aux));
            marks_before += u16::from(tag == Tag::Punct);
        }
        self.nodes.extend([Node { verbs_before, marks_before, ..blank }; 3]);
        self.stack.clear();
        (self.next, self.length) = (1, words.len());
    }

    /// A bit for each move that can be made. None is left when only the root is unattached.
    pub(crate) fn moves(&self) -> u64 {
        let has_next = self.next <= self.length;
        u64::from(has_next) << SHIFT
            | u64::from(has_next && !self.stack.is_empty()) << LEFT
            | u64::from(self.stack.len() > 1) << RIGHT
    }

    /// Makes moves to the end, asking `choose` wherever there is more than one.
    pub(crate) fn finish(&mut self, mut choose: impl FnMut(&Self, u64) -> usize) {
        loop {
            match self.moves() {
                0 => return,
                only if only.is_power_of_two() => self.apply(only.ilog2() as usize),
                moves => self.apply(choose(self, moves)),
            }
        }
    }

    fn apply(&mut self, step: usize) {
        if step == SHIFT {
            self.stack.push(self.next as u16);
            self.next += 1;
            return;
        }
        let child = self.stacked(0);
        let position = if step == LEFT { self.next } else { self.stacked(1) };
        self.stack.pop();
        self.nodes[child].head = position as u16;
        let first = self.nodes[child].first;
        let head = &mut self.nodes[position];
        if step == LEFT {
            (head.left, head.first) = ([child as u16, head.left[0]], first);
            head.left_count = (head.left_count + 1).min(4);
        } else {
            head.right = [child as u16, head.right[0]];
            head.right_count = (head.right_count + 1).min(4);
        }
    }

    /// The position of the word so far down the stack.
    pub(crate) fn stacked(&self, depth: usize) -> usize {
        self.stack.iter().rev().nth(depth).map_or(0, |&position| position.into())
    }

    pub(crate) fn node(&self, position: u16) -> &Node {
        &self.nodes[usize::from(position)]
    }

    pub(crate) fn features(&self) -> Features {
        let (top, below) = (self.stacked(0), self.stacked(1));
        let [s0, s1, s2] = [top, below, self.stacked(2)].map(|at| &self.nodes[at]);
        let [b0, b1, b2] = [0, 1, 2].map(|step| &self.nodes[self.next + step]);
        let [s0l, s0l2, s0r, s0r2] =
            [s0.left[0], s0.left[1], s0.right[0], s0.right[1]].map(|at| self.node(at));
        let [s1l, s1r, b0l, b0l2] =
            [s1.left[0], s1.right[0], b0.left[0], b0.left[1]].map(|at| self.node(at));
        let (s0_first, b0_first) = (self.node(s0.first), self.node(b0.first));
        let (ahead, behind) = (distance(self.next - top), distance(top - below));
        let marks = (s0.marks_before - s1.marks_before).min(2);
        let verbs_to_come = (self.nodes[self.length + 1].verbs_before - b0.verbs_before).min(2);
        let depth = self.stack.len().min(4);
        let beyond = &self.nodes[self.next + 1..];
        let is_modifier = |node: &&Node| MODIFIERS.iter().any(|&tag| tag as u8 == node.tag);
        let after_phrase = beyond.iter().take(8).find(|node| !is_modifier(node)).unwrap_or(b1);
        features![
            [s0.id, s0.tag],
            [s1.id, s1.tag],
            [b0.id, b0.tag],
            [b1.id, b1.tag],
            [s0.fine, s0.tag],
            [s0.id, b0.id],
            [s0.id, s1.id],
            [s0.id, s0.tag, b0.tag],
            [s0.tag, b0.id, b0.tag],
            [s0.id, s0.tag, s1.tag],
            [s0.tag, s1.id, s1.tag],
            [s0.fine, s0.tag, b0.tag],
            [s0.tag, b0.fine, b0.tag],
            [s0.tag, s1.fine, s1.tag],
            [s0.coarse, b0.coarse],
            [s0.coarse, s1.coarse],
            [s0.suffix, s0.tag, b0.tag],
            [s0.tag, b0.suffix, b0.tag],
            [s0.tag, b0.tag],
            [s1.tag, s0.tag, b0.tag],
            [s1.tag, s0.tag, b0.id],
            [s1.tag, s0.id, b0.tag],
            [s1.id, s0.tag, b0.tag],
            [s0.tag, b0.tag, b1.tag],
            [s0.tag, b0.id, b1.tag],
            [s0.tag, b0.tag, b1.id],
            [s0.tag, b0.id, b1.coarse],
            [s0.coarse, b0.id, b1.tag],
            [s0.tag, b0.tag, b1.tag, b2.tag],
            [s1.tag, s0.tag, b0.tag, b1.tag],
            [s2.tag, s1.tag, s0.tag],
            [s2.tag, s1.tag, s0.tag, b0.tag],
            [s2.id, s1.tag, s0.tag],
            [s0.tag, b0.tag, after_phrase.tag, s1.tag],
            [s0.tag, b0.id, after_phrase.coarse],
            [s0.tag, s0l.tag, s0l2.tag],
            [s0.tag, s0r.tag, s0r2.tag],
            [s0.tag, b0.tag, b0l.tag, b0l2.tag],
            [s0.tag, b0.tag, s0l.tag],
            [s0.tag, b0.tag, s0r.tag],
            [s0.tag, b0.tag, s0l.id],
            [s0.tag, b0.tag, b0l.id],
            [s0.tag, b0.tag, s0l.tag, b0l.tag],
            [s1.tag, s0.tag, s0l.id],
            [s1.tag, s0.tag, s0l.tag, s0l2.tag, b0.tag],
            [s1.tag, s0.tag, s1l.tag, s0l.tag],
            [s1.tag, s0.tag, s1r.tag],
            [s1.tag, s0.tag, s1l.id],
            [s1.tag, s0l.id, b0.id],
            [s1.id, s0l.id],
            [s1.fine, s0l.id],
            [s0.id, b0l.id],
            [s0.fine, b0.id],
            [s0.tag, s0_first.id, b0.tag, b0_first.tag],
            [s0.tag, s0r.id, b0.tag],
            [s0.tag, b0.tag, ahead],
            [s0.id, ahead],
            [s0.tag, s1.tag, behind, marks],
            [s0.tag, b0.id, ahead],
            [s0.tag, s0.left_count, s0.right_count, b0.tag],
            [s0.id, s0.right_count],
            [s0.tag, b0.tag, b0.left_count],
            [s0.tag, b0.tag, verbs_to_come, depth],
            [s0.tag, s0l.tag, b0.id, depth],
        ]
    }
}

/// What can make up a plain noun phrase.
const MODIFIERS: [Tag; 5] = [Tag::Det, Tag::Adj, Tag::Num, Tag::Noun, Tag::Propn];

pub(crate) fn distance(words: usize) -> usize {
    match words {
        0..5 => words,
        5..8 => 5,
        8..15 => 6,
        _ => 7,
    }
}

//! Attaches words by the arc-hybrid transition system, which always ends in one projective tree.

use super::table::Table;
use super::word::{EDGE, Word};
use crate::Tag;

pub(crate) const CLASSES: usize = 3;
pub(crate) type Weights = Table<CLASSES, 2>;

/// Moves the next word onto the stack.
pub(crate) const SHIFT: usize = 0;
/// Attaches the top of the stack to the next word.
pub(crate) const LEFT: usize = 1;
/// Attaches the top of the stack to the word below it.
pub(crate) const RIGHT: usize = 2;

/// A move that leads by this much on the quick features needs no others.
pub(crate) const SURE_LEAD: i16 = 30;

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
}

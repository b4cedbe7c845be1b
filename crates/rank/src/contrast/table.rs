//! Counts of the words and key sequences of a corpus, without its text.

use std::ops::Range;

use super::Origin;
use crate::document::Summary;
use crate::text::{Count, Key, UNKNOWN, Vocabulary};

/// A trie in level order. Its first nodes are the words of the vocabulary.
pub struct ContrastTable {
    pub(super) origin: Origin,
    pub(super) fingerprint: u64,
    pub(super) summary: Summary,
    pub(super) vocabulary: Vocabulary,
    /// For each node, the last key of its sequence.
    pub(super) keys: Vec<Key>,
    pub(super) counts: Vec<Count>,
    /// For each node, its first child; then the number of nodes.
    pub(super) first_children: Vec<u32>,
}

impl ContrastTable {
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Tells this table from any other, for the files that are built from it.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The size of each source and of all.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// How many single words and how many longer sequences it holds.
    pub fn entries(&self) -> (usize, usize) {
        (self.vocabulary.len(), self.keys.len() - self.vocabulary.len())
    }

    /// The count of a key such as `quality of life`; zero if the table lacks it.
    pub fn count(&self, key: &str) -> Count {
        self.count_keys(
            key.split(' ').map(|word| self.vocabulary.key_shown_as(word).unwrap_or(UNKNOWN)),
        )
    }

    pub(super) fn count_keys(&self, keys: impl Iterator<Item = Key>) -> Count {
        self.node(keys).map(|node| self.counts[node]).unwrap_or_default()
    }

    pub(super) fn children(&self, node: usize) -> Range<usize> {
        self.first_children[node] as usize..self.first_children[node + 1] as usize
    }

    fn node(&self, mut keys: impl Iterator<Item = Key>) -> Option<usize> {
        let first = keys.next().filter(|&first| first != UNKNOWN)?;
        keys.try_fold(first.index(), |node, key| {
            let children = self.children(node);
            Some(children.start + self.keys[children].binary_search(&key).ok()?)
        })
    }
}

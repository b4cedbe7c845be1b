//! Numbers that stand for things. Each indexes the lists that have an item for every such thing.

use std::ops::{Add, Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u32);

        impl $name {
            pub(crate) const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            /// The first `count` of them, in order.
            pub(crate) fn all(
                count: usize,
            ) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
                (0..count as u32).map(Self)
            }

            /// Its number, counted from 0.
            $visibility const fn index(self) -> usize {
                self.0 as usize
            }
        }

        id!(@indexes $name, [T]);
        id!(@indexes $name, Vec<T>);
    };
    (@indexes $name:ident, $list:ty) => {
        impl<T> Index<$name> for $list {
            type Output = T;

            fn index(&self, id: $name) -> &T {
                &self[id.index()]
            }
        }

        impl<T> IndexMut<$name> for $list {
            fn index_mut(&mut self, id: $name) -> &mut T {
                &mut self[id.index()]
            }
        }
    };
}

id! {
    /// A candidate of one analysis. The more frequent has the lower id, then the earlier key.
    #[derive(Serialize, Deserialize)]
    pub CandidateId
}

id! {
    /// A word of a sorted vocabulary, so that keys compare as their words do.
    pub(crate) Key
}

id! {
    /// Where a token stands in a corpus. A sequence's *place* is the position of its first token.
    pub(crate) Position
}

impl Position {
    /// The indices of `length` tokens from here on.
    pub(crate) fn span(self, length: usize) -> Range<usize> {
        self.index()..self.index() + length
    }
}

impl Add<usize> for Position {
    type Output = Self;

    fn add(self, tokens: usize) -> Self {
        Self::new(self.index() + tokens)
    }
}

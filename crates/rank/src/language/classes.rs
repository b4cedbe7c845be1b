//! The classes of word that term patterns are written in.

use std::ops::{BitOr, BitOrAssign};

use termsift_parse::Tag;

/// A set of classes: a bit for each tag, then those below, then a language's own lists of words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Classes(u32);

const FIRST_NAMED: usize = Tag::ALL.len();
const NAMES: [&str; 10] = [
    "noun",
    "participle",
    "hyphenated",
    "capitalised",
    "label",
    "number",
    "preposition",
    "conjunction",
    "possessive",
    "possible-noun",
];
const FIRST_LIST: usize = FIRST_NAMED + NAMES.len() + 2;

impl Classes {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const NOUN: Self = Self::named(0);
    /// A verb in a form that can modify a noun.
    pub(crate) const PARTICIPLE: Self = Self::named(1);
    pub(crate) const HYPHENATED: Self = Self::named(2);
    pub(crate) const CAPITALISED: Self = Self::named(3);
    /// A number or letter that says which one of a noun is meant.
    pub(crate) const LABEL: Self = Self::named(4);
    /// A number after a noun, which may be a label or a quantity.
    pub(crate) const NUMBER: Self = Self::named(5);
    pub(crate) const PREPOSITION: Self = Self::named(6);
    pub(crate) const CONJUNCTION: Self = Self::named(7);
    pub(crate) const POSSESSIVE: Self = Self::named(8);
    /// Tagged otherwise, but a noun elsewhere in the corpus, or a verbal noun without an object.
    pub(crate) const POSSIBLE_NOUN: Self = Self::named(9);
    /// It can stand in a link between two phrases. Patterns cannot name this class or the next.
    pub(crate) const LINKING: Self = Self::named(10);
    /// No candidate parts it from the token before it.
    pub(crate) const BOUND: Self = Self::named(11);
    pub(crate) const COUNT: usize = u32::BITS as usize;
    pub(crate) const MOST_LISTS: usize = Self::COUNT - FIRST_LIST;

    const fn named(number: usize) -> Self {
        Self(1 << (FIRST_NAMED + number))
    }

    pub(crate) fn of_tag(tag: Tag) -> Self {
        Self(1 << tag as u8)
    }

    /// The class of the words on one of the language's lists.
    pub(super) fn of_list(number: usize) -> Self {
        Self(1 << (FIRST_LIST + number))
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        let tag = || Tag::ALL.iter().copied().find(|tag| tag.name() == name).map(Self::of_tag);
        NAMES.iter().position(|own| *own == name).map(Self::named).or_else(tag)
    }

    pub(crate) fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    /// Each class in the set, with its number.
    pub(crate) fn each(mut self) -> impl Iterator<Item = (usize, Self)> {
        std::iter::from_fn(move || {
            let number = (self.0 != 0).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some((number as usize, Self(1 << number)))
        })
    }
}

impl BitOr for Classes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Classes {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

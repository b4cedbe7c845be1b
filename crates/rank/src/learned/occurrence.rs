//! One place of a candidate: how it is written there, and what stands beside it.

use termsift_parse::{Relation, Tag};

use super::sentences::{Dependents, SentenceProfile};
use super::structure::heads_come_first;
use crate::text::{END, Key, Position, Text, Word};

pub(super) struct Occurrence<'a> {
    text: &'a Text,
    pub place: Position,
    pub words: &'a [Word],
    pub head: &'a Word,
    /// The word at the end that is farthest from the head.
    pub modifier: &'a Word,
    pub before: Option<&'a Word>,
    pub after: Option<&'a Word>,
    pub sentence: &'a SentenceProfile,
    /// What depends on the head from outside the candidate.
    pub outer: Dependents,
    /// How many of its words depend on none of the others.
    pub roots: usize,
}

impl<'a> Occurrence<'a> {
    pub(super) fn new(
        text: &'a Text,
        (sentences, dependents): (&'a [SentenceProfile], &[Dependents]),
        place: Position,
        length: usize,
        (head, modifier): (usize, usize),
    ) -> Self {
        let word = |at: usize| (text.keys[at] != END).then(|| &text.words[at]);
        let words = text.words_at(place, length);
        // A parent is counted from 1 within its sentence.
        let first = place.index() - text.sentence_at(place).positions().start + 1;
        let parent = |word: &Word| usize::from(word.parent).wrapping_sub(first);
        let mut inner = Dependents::default();
        words.iter().filter(|word| parent(word) == head).for_each(|word| inner.add(word));
        let all = dependents[place + head];
        Self {
            text,
            place,
            words,
            head: &words[head],
            modifier: &words[modifier],
            before: place.index().checked_sub(1).and_then(word),
            after: word(place.index() + length),
            sentence: &sentences[words[0].sentence as usize],
            outer: Dependents { modifiers: all.modifiers - inner.modifiers, ..all },
            roots: words.iter().filter(|word| parent(word) >= length).count(),
        }
    }

    pub(super) fn form(&self, word: &Word) -> &'a str {
        &self.text.spellings[word.form as usize]
    }

    /// The keys before and after it.
    pub(super) fn neighbour_keys(&self) -> [Key; 2] {
        let before = self.before.map_or(END, |_| self.text.keys[self.place.index() - 1]);
        [before, self.text.keys[self.place + self.words.len()]]
    }

    /// The neighbour where a further modifier would stand, and the one on the head's side.
    fn sides(&self) -> (Option<&Word>, Option<&Word>) {
        if heads_come_first(self.text) {
            (self.after, self.before)
        } else {
            (self.before, self.after)
        }
    }

    pub(super) fn follows(&self, tags: &[Tag]) -> bool {
        is_tagged(self.before, tags)
    }

    pub(super) fn precedes(&self, tags: &[Tag]) -> bool {
        is_tagged(self.after, tags)
    }

    pub(super) fn has_on_modifier_side(&self, tags: &[Tag]) -> bool {
        is_tagged(self.sides().0, tags)
    }

    pub(super) fn follows_one_of(&self, signs: &[char]) -> bool {
        self.before.is_some_and(|word| word.tag == Tag::Punct && self.form(word).starts_with(signs))
    }

    pub(super) fn precedes_one_of(&self, signs: &[char]) -> bool {
        self.after.is_some_and(|word| word.tag == Tag::Punct && self.form(word).starts_with(signs))
    }

    /// No neighbour could be a further modifier, or a head that it modifies.
    pub(super) fn is_alone(&self) -> bool {
        let (modifier_side, head_side) = self.sides();
        !is_tagged(modifier_side, &[Tag::Noun, Tag::Propn, Tag::Adj, Tag::X])
            && !head_side.is_some_and(Word::is_noun)
    }

    pub(super) fn has_role(&self, relations: &[Relation]) -> bool {
        relations.contains(&self.head.relation)
    }
}

fn is_tagged(word: Option<&Word>, tags: &[Tag]) -> bool {
    word.is_some_and(|word| tags.contains(&word.tag))
}

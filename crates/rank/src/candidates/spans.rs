//! The stretches of a sentence that each candidate set takes.

use std::ops::Range;

use rustc_hash::FxHashSet;
use termsift_parse::Tag;

use super::CandidateSet;
use crate::language::{Classes, Pattern};
use crate::phrases::has_modifier_tag;
use crate::text::{Key, MAX_WORDS, Shape, Text, Word};

/// Enough of a word's places to tell what it mostly is.
const NOUN_SAMPLE: usize = 20;

pub(super) struct SpanFinder<'a> {
    pub text: &'a Text,
    pub words: &'a [Word],
    pub keys: &'a [Key],
}

impl SpanFinder<'_> {
    /// `spans` holds the sentence's units, and gains what the set adds to them.
    pub(super) fn complete(&self, set: CandidateSet, spans: &mut Vec<Range<usize>>) {
        for span in spans.iter_mut() {
            span.start += usize::from(span.len() > 1 && !self.can_open(span.start));
            span.end -= usize::from(span.len() > 1 && !self.can_close(span.end - 1));
        }
        if set != CandidateSet::Maximal {
            for index in 0..spans.len() {
                spans.extend(self.matches(&self.text.language.patterns.unit, spans[index].clone()));
            }
        }
        if set == CandidateSet::Wide {
            self.add_wide(spans);
        }
        spans.sort_unstable_by_key(|span| (span.start, span.end));
        spans.dedup();
        spans.retain(|span| self.could_be_term(span));
    }

    /// These go by classes alone, so that a wrong dependency loses no term.
    fn add_wide(&self, spans: &mut Vec<Range<usize>>) {
        let (patterns, all) = (&self.text.language.patterns, 0..self.words.len());
        spans.extend(self.matches(&patterns.wide, all.clone()));
        let mut reached = 0;
        for start in all.clone() {
            let longest = self.matches_at(&patterns.longest, start..all.end).last();
            if let Some(span) = longest.filter(|span| span.end > reached) {
                reached = span.end;
                spans.push(span);
            }
            let recurs = |span: &Range<usize>| self.text.find(&self.keys[span.clone()]).len() > 1;
            spans.extend(self.matches_at(&patterns.recurring, start..all.end).take_while(recurs));
        }
    }

    fn matches(
        &self,
        pattern: &Pattern,
        within: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        within.clone().flat_map(move |start| self.matches_at(pattern, start..within.end))
    }

    /// The matches that start where `within` does, the shortest first.
    fn matches_at(
        &self,
        pattern: &Pattern,
        within: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let classes = self.words[within.clone()].iter().take(MAX_WORDS).map(|word| word.classes);
        pattern.lengths(classes).map(move |length| within.start..within.start + length)
    }

    /// Treebanks tag every word of a name as one, and every foreign word alike. So a phrase can take in
    /// an article or a preposition, which may stand inside a term but not at its edge.
    fn is_mistagged(&self, at: usize, common_words: &FxHashSet<String>) -> bool {
        let word = &self.words[at];
        let is_seldom_noun = || {
            let places = self.text.places(&self.keys[at..=at]);
            let sample = places.iter().step_by(places.len().div_ceil(NOUN_SAMPLE));
            2 * sample.clone().filter(|&&place| self.text.words[place].is_noun()).count()
                < sample.len()
        };
        let form = self.text.form(word);
        let opens_sentence = at == 0 && form.ends_with(char::is_lowercase);
        has_modifier_tag(word)
            && common_words.contains(if opens_sentence {
                self.text.vocabulary.word(self.keys[at])
            } else {
                form
            })
            && (matches!(word.tag, Tag::Propn | Tag::X) || is_seldom_noun())
    }

    /// A foreign one may open it: "von Neumann architecture".
    fn can_open(&self, at: usize) -> bool {
        !self.words[at].is_link() && !self.is_mistagged(at, &self.text.language.cues.own_words)
    }

    fn can_close(&self, at: usize) -> bool {
        self.can_open(at) && !self.is_mistagged(at, &self.text.language.cues.foreign_words)
    }

    fn could_be_term(&self, span: &Range<usize>) -> bool {
        let is_bound = |at: usize| self.words.get(at).is_some_and(|word| word.is(Classes::BOUND));
        // A word and its echo are two columns of a table.
        let is_echo = matches!(self.keys[span.clone()], [first, second] if first == second);
        !is_echo
            && self.can_open(span.start)
            && self.can_close(span.end - 1)
            && !is_bound(span.start)
            && !is_bound(span.end)
            && self.has_no_stray_letter(&self.words[span.clone()])
    }

    /// A lone letter needs a full word beside it, as in "vitamin C", or must be a capital before a
    /// short one, as in "X ray". Otherwise it is a variable, as in "sin x", or the label of a list.
    fn has_no_stray_letter(&self, words: &[Word]) -> bool {
        let form = |word: &Word| self.text.form(word);
        let is_full = |word: &Word| form(word).chars().count() > 3;
        let is_lettered = || match words {
            [letter, noun] => {
                form(letter).starts_with(|first: char| first.is_ascii_uppercase())
                    && form(noun).bytes().filter(u8::is_ascii_lowercase).count() == 3
            }
            _ => false,
        };
        words.iter().all(|word| word.shape != Shape::Letter)
            || words.iter().any(is_full)
            || is_lettered()
    }
}

//! What the `wide` set adds. It goes by tags alone, so that a wrong dependency loses no term.

use std::ops::Range;

use termsift_parse::Tag;

use super::nested::stretches;
use crate::phrases::{has_modifier_tag, is_word};
use crate::text::{MAX_WORDS, Shape, Text, Word};

/// Adds participle modifiers, possessive names, prepositional pairs and other single words.
pub(super) fn add_spans(text: &Text, sentence: &[Word], spans: &mut Vec<Range<usize>>) {
    let form = |at: usize| text.form(&sentence[at]);
    let runs = noun_runs(sentence, |at| is_modifier(text, &sentence[at]));
    for run in &runs {
        spans.extend(stretches(sentence, run.clone()));
    }
    for pair in runs.windows(2) {
        let (left, right) = (&pair[0], &pair[1]);
        let [between] = &sentence[left.end..right.start] else { continue };
        let owner = left.end - 1;
        if between.is_preposition() {
            spans.push(left.start..right.end);
        } else if between.shape == Shape::Apostrophe && form(owner).starts_with(char::is_uppercase)
        {
            spans.push(owner..right.end);
        }
    }
    let stands_alone =
        |word: &Word| is_word(word) && matches!(word.tag, Tag::Adj | Tag::Verb | Tag::Adv | Tag::X);
    spans
        .extend((0..sentence.len()).filter(|&at| stands_alone(&sentence[at])).map(|at| at..at + 1));
}

fn is_modifier(text: &Text, word: &Word) -> bool {
    let is_participle =
        text.language.patterns.is_participle(word.tag, word.relation, text.form(word));
    is_word(word) && (has_modifier_tag(word) || word.shape == Shape::Hyphenated || is_participle)
}

/// The longest rows of modifiers that end in a noun.
fn noun_runs(sentence: &[Word], is_modifier: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut end = sentence.len();
    while let Some(noun) = (0..end).rfind(|&at| sentence[at].is_noun() && is_modifier(at)) {
        let length = (0..=noun).rev().take(MAX_WORDS).take_while(|&at| is_modifier(at)).count();
        end = noun + 1 - length;
        runs.push(end..noun + 1);
    }
    runs.reverse();
    runs
}

//! Two words that are nouns side by side in one place are likely so in another. That settles
//! clauses in which either the second or the word after it could be the verb.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::tags::Guess;
use super::word::Word;
use crate::Tag;

/// Where a noun, a verb that looks plural and a noun stand in a row, and the run has the first two
/// as nouns, the sentence is tagged again with them as nouns. That holds if a verb then follows.
pub(crate) fn reconsider(
    words: &[Word],
    guesses: &mut [Guess],
    sentences: impl Iterator<Item = Range<usize>>,
    tag: impl Fn(&[Word], &mut [Guess]),
) {
    let pair = |at: usize| (words[at].stem_id, words[at + 1].stem_id);
    let starts = |guesses: &[Guess], at: usize, tags: &[Tag]| {
        guesses[at..].iter().map(|guess| guess.tag).take(tags.len()).eq(tags.iter().copied())
    };
    let nouns = (0..words.len()).filter(|&at| starts(guesses, at, &[Tag::Noun; 2]));
    let attested: FxHashSet<_> = nouns.map(pair).collect();
    for sentence in sentences {
        let doubtful = sentence.clone().find(|&at| {
            starts(&guesses[..sentence.end], at, &[Tag::Noun, Tag::Verb, Tag::Noun])
                && words[at + 1].looks_plural
                && attested.contains(&pair(at))
        });
        let Some(at) = doubtful.map(|at| at - sentence.start) else { continue };
        let mut words = words[sentence.clone()].to_vec();
        words[at..at + 2].iter_mut().for_each(|word| word.tags = 1 << Tag::Noun as u32);
        let mut again = vec![Guess::NONE; words.len()];
        tag(&words, &mut again);
        if again[at + 2].tag == Tag::Verb {
            guesses[sentence].copy_from_slice(&again);
        }
    }
}

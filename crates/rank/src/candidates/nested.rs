//! What the `nested` set adds.

use std::ops::Range;

use crate::text::Word;

/// Adds each shorter stretch of a span that ends in a noun and does not start at a linking word.
pub(super) fn add_stretches(sentence: &[Word], spans: &mut Vec<Range<usize>>) {
    for index in 0..spans.len() {
        let span = spans[index].clone();
        spans.extend(stretches(sentence, span.clone()).filter(|stretch| *stretch != span));
    }
}

pub(super) fn stretches(
    sentence: &[Word],
    span: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    span.clone().filter(|&start| !sentence[start].is_link()).flat_map(move |start| {
        (start..span.end).filter(|&last| sentence[last].is_noun()).map(move |last| start..last + 1)
    })
}

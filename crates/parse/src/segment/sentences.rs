//! Finds the ends of sentences among the tokens of one block.

use std::ops::Range;

use super::is_bullet;

/// From this many tokens on, a comma or semicolon ends a sentence.
const LONG_SENTENCE: usize = 120;
/// No sentence has more tokens than this.
const LONGEST_SENTENCE: usize = 250;

/// For each sentence, the index just past its last token.
pub(super) fn ends(text: &str, spans: &[Range<usize>]) -> impl Iterator<Item = usize> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = &spans[start..spans.len().min(start + LONGEST_SENTENCE)];
        start += first_length(text, rest);
        (!rest.is_empty()).then_some(start)
    })
}

fn first_length(text: &str, spans: &[Range<usize>]) -> usize {
    let token = |index: usize| spans.get(index).map_or("", |span| &text[span.clone()]);
    let trails = |&index: &usize| {
        let closes = token(index).starts_with([')', ']', '"', '”', '’', '\'', '»', '“', '«']);
        // French sets a space inside its quotation marks, and German opens with this one.
        let stands_alone =
            token(index) == "»" && !text[spans[index].end..].starts_with(char::is_alphanumeric);
        let is_citation = token(index).starts_with('[') && token(index).len() > 1;
        is_citation || stands_alone || closes && spans[index - 1].end == spans[index].start
    };
    for index in 0..spans.len() {
        let mark = token(index);
        if index > 0 && mark.starts_with(is_bullet) {
            return index;
        }
        if mark == "|" || index >= LONG_SENTENCE && matches!(mark, "," | ";") {
            return index + 1;
        }
        if mark.starts_with(['.', '!', '?', '…', '。']) {
            let end = index + 1 + (index + 1..spans.len()).take_while(trails).count();
            let is_plain_stop = mark == "." && end == index + 1;
            let goes_on = token(end).starts_with(|next: char| next.is_lowercase() || next == ',');
            if is_plain_stop || !goes_on {
                return end;
            }
        }
    }
    spans.len()
}

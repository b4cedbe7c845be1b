//! Text to tokens and sentences: layout first, then words, then punctuation.

mod abbreviations;
mod layout;
mod sentences;
mod tokens;
mod words;

use std::ops::Range;

use crate::lexicon::Lexicon;

pub(crate) use tokens::is_address;

#[derive(Default)]
pub(crate) struct Segments {
    /// Each token's bytes.
    pub spans: Vec<Range<usize>>,
    /// For each sentence, the index in `spans` just past its last token.
    pub sentence_ends: Vec<u32>,
}

impl Segments {
    pub(crate) fn sentences(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = std::iter::once(&0).chain(&self.sentence_ends);
        starts.zip(&self.sentence_ends).map(|(&from, &to)| from as usize..to as usize)
    }
}

pub(crate) fn segment(text: &str, lexicon: &Lexicon) -> Segments {
    let mut segments = Segments::default();
    for block in layout::blocks(text, lexicon) {
        let first = segments.spans.len();
        tokens::scan(&text[..block.end], block.start, lexicon, &mut segments.spans);
        let ends = sentences::ends(text, &segments.spans[first..]);
        segments.sentence_ends.extend(ends.map(|end| (first + end) as u32));
    }
    segments
}

/// The letters and digits that a text starts with, up to a length that no real word reaches.
fn leading_word(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(60)];
    text.split(|character: char| !character.is_alphanumeric()).next().unwrap_or_default()
}

fn is_bullet(character: char) -> bool {
    // Word processors write their bullets in the private use area.
    matches!(
        character,
        '•' | '‣' | '⁃' | '■'..='◿' | '✓' | '✔' | '➢' | '➤' | '\u{f0a7}' | '\u{f0b7}'
    )
}

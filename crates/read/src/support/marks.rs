//! Readers move and recompose text, so they note places with marks inside it, which become offsets at the end.
//! The marks are Unicode noncharacters, and readers drop any that a file has.

use crate::decode::composed;
use std::ops::Range;

/// Follows each character of inline code.
pub(crate) const CODE: char = '\u{fdd0}';
/// Stands where a page starts.
pub(crate) const PAGE: char = '\u{fdd1}';

/// A text in NFC, and where its marks were.
#[derive(Default)]
pub(crate) struct Unmarked {
    pub text: String,
    pub code: Vec<Range<usize>>,
    pub page_starts: Vec<usize>,
}

impl From<String> for Unmarked {
    fn from(marked: String) -> Self {
        let marked = composed(marked);
        if !marked.contains([CODE, PAGE]) {
            return Self { text: marked, ..Self::default() };
        }
        let mut unmarked = Self::default();
        for c in marked.chars() {
            match c {
                CODE => unmarked.last_is_code(),
                PAGE => unmarked.page_starts.push(unmarked.text.len()),
                c => unmarked.text.push(c),
            }
        }
        unmarked
    }
}

impl Unmarked {
    fn last_is_code(&mut self) {
        let end = self.text.len();
        let start = self.text.floor_char_boundary(end.saturating_sub(1));
        match self.code.last_mut() {
            Some(code) if matches!(&self.text[code.end.min(start)..start], "" | " ") => {
                code.end = end;
            }
            _ => self.code.push(start..end),
        }
    }
}

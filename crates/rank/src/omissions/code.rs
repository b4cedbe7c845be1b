//! Finds code: what the file marks as such, and what gives itself away in plain text.

use std::ops::Range;

use crate::document::ParsedDocument;

pub(super) fn find(document: &ParsedDocument) -> Vec<Range<usize>> {
    let (mut found, mut start) = (document.code.clone(), 0);
    for line in document.text.split_inclusive('\n') {
        if line
            .trim_start()
            .strip_prefix("$ ")
            .is_some_and(|rest| rest.starts_with(char::is_lowercase))
        {
            found.push(start..start + line.trim_end().len());
        }
        let mut at = start;
        for piece in line.split_inclusive(' ') {
            let opened = piece.trim_start_matches(['(', '"', '\'', '«', '“', '„', '\u{a0}']);
            let word = opened.trim_end_matches(|last: char| !last.is_alphanumeric());
            if is_path(word) || is_option(word) {
                let first = at + piece.len() - opened.len();
                found.push(first..first + word.len());
            }
            at += piece.len();
        }
        start += line.len();
    }
    found
}

/// From the root or the home folder, and at least two deep: one slash may only mean "or".
fn is_path(word: &str) -> bool {
    let inner = word.trim_start_matches(['~', '.']).strip_prefix('/');
    inner.is_some_and(|inner| inner.contains('/'))
}

/// "-v" or "--dry-run".
fn is_option(word: &str) -> bool {
    match word.as_bytes() {
        [b'-', letter] => letter.is_ascii_alphabetic(),
        [b'-', b'-', letter, ..] => letter.is_ascii_lowercase(),
        _ => false,
    }
}

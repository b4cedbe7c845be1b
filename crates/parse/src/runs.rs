//! Cuts a text into pieces that can be parsed apart.

use std::ops::Range;

const SHORTEST_RUN: usize = 48_000;
const LONGEST_RUN: usize = 96_000;

/// Where to cut, best first: after a paragraph, a sentence, a line, a word.
const CUTS: [&[&str]; 5] = [&["\n\n", "\n\r\n"], &[".\n", ".\r\n"], &[". "], &["\n"], &[" "]];

/// Byte ranges that cover the text in order: runs of paragraphs, some tens of kB each.
/// They follow from the text alone, so a parse is the same with any number of workers.
pub fn runs(text: &str) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = start + first_run_length(&text[start..]);
        runs.push(start..end);
        start = end;
    }
    runs
}

fn first_run_length(text: &str) -> usize {
    if text.len() <= LONGEST_RUN {
        return text.len();
    }
    let from = text.floor_char_boundary(SHORTEST_RUN);
    let window = &text[from..text.floor_char_boundary(LONGEST_RUN)];
    let after = |mark: &&str| window.find(mark).map(|at| at + mark.len());
    from + CUTS
        .iter()
        .find_map(|marks| marks.iter().filter_map(after).min())
        .unwrap_or(window.len())
}

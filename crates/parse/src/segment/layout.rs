//! Tells line breaks that part headings, list items and cells from those that only wrap.

use std::ops::Range;

use super::{is_bullet, leading_word};
use crate::lexicon::Lexicon;
use crate::spelling::{SOFT_HYPHEN, is_hyphen};

/// Text is seldom wrapped at fewer bytes than this, or at more.
const WRAP_WIDTHS: Range<usize> = 45..160;

const STOPS: [char; 3] = ['.', '?', '!'];

struct Line<'a> {
    start: usize,
    /// Without the space around it.
    text: &'a str,
}

/// The stretches that no sentence crosses.
pub(super) fn blocks(text: &str, lexicon: &Lexicon) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for paragraph in lines(text).split(|line| line.text.is_empty()) {
        let is_list = is_bare_list(paragraph, lexicon);
        let mut line_opens_block = true;
        for (index, line) in paragraph.iter().enumerate() {
            line_opens_block =
                index == 0 || is_list || !wraps(paragraph, index, line_opens_block, lexicon);
            let mut start = line.start;
            for cell in cells(line.text) {
                let end = start + cell.len();
                match blocks.last_mut() {
                    Some(block) if start == line.start && !line_opens_block => block.end = end,
                    _ => blocks.push(start..end),
                }
                start = end;
            }
        }
    }
    blocks
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r', '\x0b', '\u{85}', '\u{2028}', '\u{2029}']) {
        if line != "\n" || !text[..start].ends_with('\r') {
            let indent = line.len() - line.trim_start().len();
            lines.push(Line { start: start + indent, text: line.trim() });
        }
        start += line.len();
        if line.ends_with('\u{2029}') {
            lines.push(Line { start, text: "" });
        }
    }
    lines
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive('\t')
}

/// A few words on each line and no punctuation: a list without markers.
fn is_bare_list(paragraph: &[Line], lexicon: &Lexicon) -> bool {
    let items = match paragraph {
        [lead, items @ ..] if lead.text.ends_with(':') => items,
        items => items,
    };
    let is_item = |line: &Line| {
        line.text.split_whitespace().nth(5).is_none()
            && !line.text.ends_with(STOPS)
            && !is_unfinished(line.text, lexicon)
            && !starts_with_marker(line.text)
    };
    paragraph.len() > 2 && items.iter().all(is_item)
}

/// Whether the line at `index` goes on with the sentence of the line above.
fn wraps(paragraph: &[Line], index: usize, above_opens_block: bool, lexicon: &Lexicon) -> bool {
    let (above, line) = (paragraph[index - 1].text, paragraph[index].text);
    let is_row = |text: &str| text.contains('\t') && !starts_with_marker(text);
    if starts_with_marker(line) || is_row(above) || is_row(line) || above.starts_with('#') {
        return false;
    }
    let first = leading_word(line.trim_start_matches(['(', '[', '"', '“', '‘', '\'']));
    let is_lower_case = !first.is_empty() && first.chars().all(char::is_lowercase);
    if is_lower_case || is_unfinished(above, lexicon) {
        return true;
    }
    let neighbours = &paragraph[index.saturating_sub(3)..paragraph.len().min(index + 2)];
    let width = neighbours.iter().map(|line| line.text.len()).max().unwrap_or_default();
    let had_room = (above.len() + 1 + first.len()) * 5 < width * 4;
    let above_opens_sentence = above_opens_block || paragraph[index - 2].text.ends_with(STOPS);
    let is_heading = above_opens_sentence && is_title(above, lexicon) && !above.ends_with(STOPS);
    let opens_sentence = first.starts_with(char::is_uppercase) && lexicon.is_function_word(first);
    if had_room || opens_sentence || width >= WRAP_WIDTHS.end || is_heading {
        return false;
    }
    let is_capitalised =
        first.starts_with(char::is_uppercase) && first.ends_with(char::is_lowercase);
    let is_wrapped_text = width >= WRAP_WIDTHS.start || !above_opens_sentence;
    is_wrapped_text || !is_capitalised || lexicon.look_up(first).is_name()
}

fn is_unfinished(line: &str, lexicon: &Lexicon) -> bool {
    let last = line.rsplit(char::is_whitespace).next().unwrap_or(line);
    let broken = last.strip_suffix(|end| is_hyphen(end) || end == SOFT_HYPHEN);
    // A lone capital is more often a label, as in "Appendix A".
    let is_label = last.len() == 1
        && last.starts_with(char::is_uppercase)
        && !line[..line.len() - 1].ends_with(". ");
    broken.is_some_and(|word| word.ends_with(char::is_alphanumeric))
        || last.ends_with(',')
        || lexicon.is_function_word(last) && !is_label
}

fn is_title(line: &str, lexicon: &Lexicon) -> bool {
    line.split_whitespace()
        .all(|word| !word.starts_with(char::is_lowercase) || lexicon.is_function_word(word))
}

/// A bullet, or a label such as `2.`, `3.1 Title`, `(iv)` or `b)`.
fn starts_with_marker(line: &str) -> bool {
    let (marker, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_number = |label: &str| {
        label.split('.').all(|part| (1..=2).contains(&part.len()) && part.parse::<u8>().is_ok())
    };
    let is_letter = |label: &str| {
        label.len() == 1 && label.starts_with(char::is_alphabetic)
            || (2..=4).contains(&label.len()) && label.chars().all(|digit| "ivx".contains(digit))
    };
    let label = marker.trim_start_matches('(').strip_suffix([')', '.']);
    let is_section = marker.contains('.')
        && is_number(marker)
        && rest.starts_with(char::is_uppercase)
        && leading_word(rest).len() > 3;
    line.starts_with(is_bullet)
        || marker.chars().all(|mark| "-–*+#=·|".contains(mark))
        || label.is_some_and(|label| is_number(label) || is_letter(label))
        || is_section
}

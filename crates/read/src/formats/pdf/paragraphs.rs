//! Lines to paragraphs, which run on across columns and pages, and past the footnotes and figures in between.

use super::lines::{Body, Line};
use crate::support::marks;

/// A line narrower than this many ems is more likely a cell or a label than a line of a column.
const PROSE_EMS: f32 = 12.0;
/// How many lines up and down to look for the edge of a column.
const NEIGHBOURS: usize = 8;
const BULLETS: [char; 14] = ['•', '◦', '▪', '■', '□', '●', '○', '‣', '⁃', '·', '∗', '▶', '➢', '✓'];

/// A line, and what its surroundings say about it.
#[derive(Clone, Copy)]
struct Placed<'a> {
    line: &'a Line,
    page: usize,
    /// The room between its end and the edge of its column.
    room: f32,
    is_indented: bool,
    /// Another line stands beside it, as in a table.
    has_neighbour: bool,
}

struct Paragraph {
    text: String,
    first_page: usize,
    /// The byte at which it goes on to each later page, and that page.
    turns: Vec<(usize, usize)>,
}

impl Paragraph {
    fn last_page(&self) -> usize {
        self.turns.last().map_or(self.first_page, |&(_, page)| page)
    }

    fn append(&mut self, line: &str, page: usize) {
        let is_tight = |rest: &str| !rest.ends_with(' ');
        // A broken word belongs to the page on which it starts.
        let mut start = 0;
        if ends_in_hyphen(&self.text) {
            self.text.push('\n');
            start = line.find(' ').map_or(line.len(), |space| space + 1);
        } else if !self
            .text
            .trim_end_matches(marks::CODE)
            .strip_suffix(['–', '—', '/'])
            .is_some_and(is_tight)
        {
            self.text.push(' ');
        }
        if page > self.last_page() {
            self.turns.push((self.text.len() + start, page));
        }
        self.text.push_str(line);
    }
}

/// The paragraphs, with a mark where each page starts. A word that a line end broke is left as `trans-\nformer`.
pub(super) fn text(pages: &[Vec<Line>], body: &Body) -> String {
    let mut paragraphs = paragraphs(pages, body);
    // A page's footnotes go before the paragraph that runs on to the next page, so that pages never interleave.
    paragraphs.sort_by_key(|paragraph| (paragraph.first_page, paragraph.last_page()));
    let (mut text, mut started) = (String::new(), 0);
    let mut start_pages = |text: &mut String, count: usize| {
        text.extend((started..count).map(|_| marks::PAGE));
        started = started.max(count);
    };
    for paragraph in paragraphs {
        if !text.is_empty() {
            text.push_str("\n\n");
        }
        start_pages(&mut text, paragraph.first_page + 1);
        let mut copied = 0;
        for (at, page) in paragraph.turns {
            text.push_str(&paragraph.text[copied..at]);
            start_pages(&mut text, page + 1);
            copied = at;
        }
        text.push_str(&paragraph.text[copied..]);
    }
    start_pages(&mut text, pages.len());
    text
}

fn paragraphs(pages: &[Vec<Line>], body: &Body) -> Vec<Paragraph> {
    let mut texts: Vec<Paragraph> = Vec::new();
    // The last line and its paragraph, and likewise for a paragraph that stopped in mid-sentence.
    let mut last: Option<(Placed<'_>, usize)> = None;
    let mut unfinished: Option<(Placed<'_>, usize)> = None;
    for next in pages.iter().enumerate().flat_map(|(page, lines)| place(page, lines)) {
        let text = next.line.text.trim_start_matches(BULLETS).trim_start();
        let mut continued = last.filter(|(line, _)| runs_on(line, &next, body));
        if continued.is_none() {
            let stopped =
                last.filter(|(line, _)| line.line.has_size(body.size) && is_unfinished(line));
            continued = unfinished
                .take_if(|(line, _)| resumes(line, &next, last.map(|(between, _)| between)));
            unfinished = stopped.or(unfinished).filter(|(line, _)| next.page <= line.page + 1);
        }
        let at = continued.map_or(texts.len(), |(_, at)| at);
        match texts.get_mut(at) {
            Some(paragraph) => paragraph.append(text, next.page),
            None => texts.push(Paragraph {
                text: text.into(),
                first_page: next.page,
                turns: Vec::new(),
            }),
        }
        last = Some((next, at));
    }
    texts.retain(|paragraph| !paragraph.text.is_empty());
    texts
}

fn place(page: usize, lines: &[Line]) -> impl Iterator<Item = Placed<'_>> {
    lines.iter().enumerate().map(move |(at, line)| {
        let is_stacked = |[a, b]: &&[Line; 2]| a.is_above(b);
        let above =
            lines[..=at].array_windows().rev().take(NEIGHBOURS).take_while(is_stacked).count();
        let below = lines[at..].array_windows().take(NEIGHBOURS).take_while(is_stacked).count();
        // A title may span several columns, so only lines that are set alike tell the edge.
        let column =
            lines[at - above..=at + below].iter().filter(|other| other.has_size(line.size));
        let mut rights: Vec<f32> = column.map(|other| other.right).collect();
        rights.sort_by(|a, b| b.total_cmp(a));
        // One line may stick out into the margin.
        let edge = rights.get(usize::from(rights.len() > 5)).copied().unwrap_or(line.right);
        let is_cell_beside = |other: &Line| other.is_level_with(line) && !is_item_mark(&other.text);
        Placed {
            line,
            page,
            room: edge - line.right,
            is_indented: below > 0 && line.left > lines[at + 1].left + 0.7 * line.size,
            has_neighbour: lines[..at]
                .last()
                .into_iter()
                .chain(lines.get(at + 1))
                .any(is_cell_beside),
        }
    })
}

/// Whether `next` carries on from the line before it.
fn runs_on(last: &Placed<'_>, next: &Placed<'_>, body: &Body) -> bool {
    let (a, b) = (last.line, next.line);
    if !b.has_size(a.size) || b.follows_cell || b.text.starts_with(BULLETS) || is_item_mark(&b.text)
    {
        return false;
    }
    let is_lower_case = b.text.starts_with(char::is_lowercase);
    let is_broken_word = is_lower_case && ends_in_hyphen(&a.text);
    if last.page != next.page || !a.is_above(b) {
        let is_new_column = last.page != next.page || (b.y < a.y - a.size && b.left > a.left);
        let is_prose = !last.has_neighbour && !next.has_neighbour && is_unfinished(last);
        return is_new_column
            && is_prose
            && (is_lower_case || is_broken_word || (!next.is_indented && is_plain_prose(next)));
    }
    let step = (b.y - a.y) / a.size;
    if step
        > body.leading.max(1.2) * if is_lower_case && !ends_sentence(&a.text) { 1.6 } else { 1.18 }
    {
        return false;
    }
    // A line that had room for the next word was ended on purpose.
    let is_full = last.room < b.first_word_width + 0.8 * a.size;
    let starts_item = b.text.split(' ').next().is_some_and(is_item_mark);
    if ends_sentence(&a.text) {
        let is_indented = b.left > a.left + 0.7 * a.size && next.is_indented;
        is_full && a.ems() > PROSE_EMS && !is_indented && !starts_item
    } else if is_lower_case {
        let is_nearly_full = a.ems() > PROSE_EMS && last.room < 0.3 * (a.right - a.left);
        // A typed line break, in a sentence that one line opens and the next closes.
        let is_wrapped = a.text.starts_with(char::is_uppercase)
            && b.text.split(' ').any(ends_sentence)
            && !last.has_neighbour
            && !next.has_neighbour;
        is_full || is_broken_word || is_nearly_full || is_wrapped
    } else {
        is_full
            && (a.ems() > PROSE_EMS || ends_in_hyphen(&a.text))
            && !(starts_item && b.left < a.left + a.size && last.room > a.size)
    }
}

/// Whether `next` takes up a paragraph that a footnote, a table or a caption interrupted.
fn resumes(stopped: &Placed<'_>, next: &Placed<'_>, between: Option<Placed<'_>>) -> bool {
    let (a, b) = (stopped.line, next.line);
    let is_new_column = stopped.page != next.page || b.left > a.right;
    let after_footnote = between.is_some_and(|note| {
        note.line.size < 0.94 * a.size && (note.page != next.page || note.line.y > b.y)
    });
    let looks_continued = b.text.starts_with(char::is_lowercase)
        || (after_footnote && !next.is_indented && is_plain_prose(next));
    is_new_column
        && b.has_size(a.size)
        && !next.has_neighbour
        && looks_continued
        && (b.ems() > PROSE_EMS || ends_sentence(&b.text))
}

/// A full line of a column that stops in mid-sentence.
fn is_unfinished(placed: &Placed<'_>) -> bool {
    let line = placed.line;
    line.ems() > PROSE_EMS
        && placed.room < 6.0 * line.size
        && !placed.has_neighbour
        && !ends_sentence(&line.text)
}

/// Not a heading or a caption: it fills its column or ends a sentence, and does not open with "Table 2:".
fn is_plain_prose(placed: &Placed<'_>) -> bool {
    let line = placed.line;
    let is_caption = line.text.split(' ').nth(1).is_some_and(|word| {
        word.starts_with(|c: char| c.is_ascii_digit()) && word.ends_with([':', '.'])
    });
    !is_caption
        && (ends_sentence(&line.text) || (line.ems() > PROSE_EMS && placed.room < 6.0 * line.size))
}

fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '“', '’', '»', '«', ')', ']', ' '])
        .ends_with(['.', '?', '!', ':'])
}

fn ends_in_hyphen(text: &str) -> bool {
    let rest = text.trim_end_matches(marks::CODE).strip_suffix('-');
    rest.is_some_and(|rest| rest.trim_end_matches(marks::CODE).ends_with(char::is_alphanumeric))
}

/// A bullet, "3.", "b)" or "[12]".
fn is_item_mark(word: &str) -> bool {
    let label = word.trim_start_matches(['(', '[']).strip_suffix(['.', ')', ']']);
    let is_label =
        |label: &str| label.parse::<u8>().is_ok() || (label.len() == 1 && word.ends_with(')'));
    label.is_some_and(is_label)
        || word.trim_start_matches(BULLETS).is_empty()
        || matches!(word, "-" | "–" | "—" | "*")
}

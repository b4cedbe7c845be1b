//! Finds reference lists: rows of authors, years and page numbers, with only titles between them.

use std::ops::Range;

use termsift_parse::{Parsed, Relation, Tag, Token};

use super::bytes_of;
use super::citations::{is_and_others, is_capitalised, is_year};
use crate::document::ParsedDocument;
use crate::language::Cues;

/// The most tokens of a title, or of anything else between two sentences that look like entries.
const LONGEST_GAP: usize = 50;
/// A list without a heading needs this many years, and as many authors.
const FEWEST_UNHEADED: usize = 3;

/// What a sentence has that the entry of a reference list would.
#[derive(Clone, Copy, Default)]
struct Signs {
    year: bool,
    author: bool,
    /// Page numbers, a DOI or an address.
    locator: bool,
    /// Most of its tokens are words in lower case.
    is_wordy: bool,
    is_clause: bool,
}

/// A list in the making.
struct List {
    bytes: Range<usize>,
    is_headed: bool,
    years: usize,
    authors: usize,
    /// Tokens in sentences with signs, and in those between them.
    signed: usize,
    between: usize,
    /// Tokens since the last sentence with signs.
    gap: usize,
    /// The end of what follows that sentence on its line.
    line_end: usize,
}

impl List {
    fn new(bytes: Range<usize>, is_headed: bool) -> Self {
        let line_end = bytes.end;
        Self { bytes, is_headed, years: 0, authors: 0, signed: 0, between: 0, gap: 0, line_end }
    }

    fn close(self) -> Option<Range<usize>> {
        let is_list = if self.is_headed {
            self.years > 0 && 4 * self.signed >= self.between
        } else {
            self.years.min(self.authors) >= FEWEST_UNHEADED && self.signed >= self.between
        };
        is_list.then_some(self.bytes.start..self.line_end)
    }
}

pub(super) fn find(document: &ParsedDocument, cues: &Cues) -> Vec<Range<usize>> {
    let (mut found, mut open): (_, Option<List>) = (Vec::new(), None);
    for tokens in document.parsed.sentences() {
        let bytes = bytes_of(tokens);
        if is_heading(&document.parsed, tokens, cues) {
            found.extend(open.replace(List::new(bytes, true)).and_then(List::close));
            continue;
        }
        let signs = signs(&document.parsed, tokens, cues);
        let is_headed = open.as_ref().is_some_and(|list| list.is_headed);
        let is_prose = match is_headed {
            true => signs.is_wordy && signs.is_clause && !(signs.year && signs.author),
            false => signs.is_wordy || signs.is_clause,
        };
        let opens = signs.author || open.is_some();
        if !is_prose && opens && (signs.year || signs.author || signs.locator) {
            let list = open.get_or_insert_with(|| List::new(bytes.clone(), false));
            list.years += usize::from(signs.year);
            list.authors += usize::from(signs.author);
            list.signed += tokens.len();
            list.between += std::mem::take(&mut list.gap);
            (list.bytes.end, list.line_end) = (bytes.end, bytes.end);
        } else if let Some(list) = &mut open {
            list.gap += tokens.len();
            if list.gap > LONGEST_GAP {
                found.extend(open.take().and_then(List::close));
            } else if document.text.get(list.line_end..bytes.start).is_some_and(|gap| gap == " ") {
                list.line_end = bytes.end;
            }
        }
    }
    found.extend(open.and_then(List::close));
    found
}

/// It may have a section's number or a colon.
fn is_heading(parsed: &Parsed, tokens: &[Token], cues: &Cues) -> bool {
    tokens.len() <= 6 && {
        let forms = tokens.iter().map(|token| parsed.form(token));
        let words: Vec<&str> = forms.filter(|form| form.starts_with(char::is_alphabetic)).collect();
        words.first().is_some_and(|first| is_capitalised(first))
            && cues.reference_headings.contains(&words.join(" ").to_lowercase())
    }
}

fn signs(parsed: &Parsed, tokens: &[Token], cues: &Cues) -> Signs {
    let form = |at: usize| tokens.get(at).map_or("", |token| parsed.form(token));
    let (mut signs, mut lower_case) = (Signs::default(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let word = parsed.form(token);
        signs.is_clause |= token.relation == Relation::Cop
            || (token.head == 0 && matches!(token.tag, Tag::Verb | Tag::Aux));
        if word.starts_with(char::is_lowercase) {
            lower_case += 1;
            signs.locator |= word.starts_with("doi") || word.starts_with("http");
        } else if word.starts_with(|first: char| first.is_ascii_digit()) {
            signs.year |= is_year(word);
            signs.locator |= is_page_range(word);
        } else if is_capitalised(word) && word.contains(char::is_lowercase) {
            let initials = at + 1 + usize::from(form(at + 1) == ",");
            signs.author |= are_initials(form(initials), form(initials + 1))
                || (are_initials(form(at.wrapping_sub(1)), "") && ",:.".contains(form(at + 1)))
                || is_and_others(parsed, &tokens[at + 1..], cues);
        }
    }
    Signs { is_wordy: 2 * lower_case > tokens.len(), ..signs }
}

/// "J.", "J.-P.", or "JP" before a comma or a full stop.
fn are_initials(form: &str, next: &str) -> bool {
    let capitals = form.chars().filter(|letter| letter.is_uppercase()).count();
    let is_bare = || form.chars().all(|part| part.is_uppercase() || ".-".contains(part));
    (1..=2).contains(&capitals) && is_bare() && (form.ends_with('.') || matches!(next, "," | "."))
}

fn is_page_range(form: &str) -> bool {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    form.split_once(['-', '–']).is_some_and(|(from, to)| {
        is_number(from.rsplit(':').next().unwrap_or(from)) && is_number(to)
    })
}

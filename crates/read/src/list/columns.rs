//! Which cells of a table are the terms of a list.

use super::comments::before_comment;
use crate::language::DEFAULT_LANGUAGE;
use crate::sheet::{MAX_TITLE_ROWS, heading_key, heading_language};
use crate::vocabulary::WordList;
use crate::{Cause, TableRow};

/// The columns in which a folded export has a row's other terms.
const FOLDED_COLUMNS: [&str; 2] = ["abbreviations", "variants"];

pub(super) fn terms(rows: &[TableRow], language: Option<&str>) -> Result<Vec<String>, Cause> {
    let language = language.unwrap_or(DEFAULT_LANGUAGE);
    let (header, body, column) = match header(rows, language) {
        Some(at) => {
            let column = term_column(&rows[at], language)?;
            (Some(&rows[at]), &rows[at + 1..], column)
        }
        None => (None, without_titles(rows), 0),
    };
    let body = without_total(body);
    let is_open = |cell: &str| {
        cell.matches('\n').count() > 1 || (cell.starts_with('"') && !cell[1..].contains('"'))
    };
    if let Some(row) = body.iter().find(|row| is_open(row.cell(column))) {
        return Err(Cause::OpenQuote(row.number));
    }
    let entries = || body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    let numbers = entries().filter(|cell| !cell.contains(char::is_alphabetic)).count();
    if numbers * 2 > entries().count() && body.iter().any(|row| row.filled() > 1) {
        return Err(Cause::NumbersForTerms(column + 1));
    }
    let export = header.filter(|header| header.heads_an_export());
    let headings = export.into_iter().flat_map(|header| header.cells.iter().enumerate());
    let folded = headings.filter(|(_, heading)| FOLDED_COLUMNS.contains(&heading.as_str()));
    let folded: Vec<usize> = folded.map(|(column, _)| column).collect();
    let mut terms = Vec::new();
    for row in body {
        terms.push(before_comment(row.cell(column)).into());
        terms.extend(folded.iter().flat_map(|&at| row.cell(at).split("; ")).map(String::from));
    }
    Ok(terms)
}

/// Whether a header says that the table holds terms.
#[cfg(feature = "formats")]
pub(super) fn names_terms(rows: &[TableRow], language: Option<&str>) -> bool {
    let language = language.unwrap_or(DEFAULT_LANGUAGE);
    let header = header(rows, language).map(|at| &rows[at]);
    header.is_some_and(|row| (0..row.cells.len()).any(|at| is_term_heading(row, at, language)))
}

/// The position of the header, if there is one. "Word" further down a stop list is just an entry, so only titles
/// may stand above.
fn header(rows: &[TableRow], language: &str) -> Option<usize> {
    let width = rows.iter().map(TableRow::filled).max()?;
    for (at, row) in rows.iter().enumerate().take(MAX_TITLE_ROWS + 1) {
        let keys: Vec<String> = row.cells.iter().map(|cell| heading_key(cell)).collect();
        let below = rows.get(at + 1..).unwrap_or_default();
        // A label such as "Term" comes again further down; a heading does not.
        let unique = |column: usize| {
            column == 0
                || !below.iter().take(200).any(|other| other.cell(column) == row.cell(column))
        };
        let names_terms =
            (0..keys.len()).any(|column| is_term_heading(row, column, language) && unique(column));
        let names_others = keys
            .iter()
            .enumerate()
            .skip(1)
            .any(|(column, key)| WordList::OTHER_HEADINGS.has(key) && unique(column));
        if !below.is_empty()
            && (names_terms || names_others)
            && (row.filled() > 1 || width == 1 || row.cells.len() > 1 && at > 0)
        {
            return Some(at);
        }
        let is_title = row.filled() < width
            || (row.cell(0).contains(' ') && row.cell(0).starts_with(char::is_uppercase))
            || stands_apart(rows, at);
        if !is_title {
            return None;
        }
    }
    None
}

fn is_term_heading(row: &TableRow, column: usize, language: &str) -> bool {
    let cell = row.cell(column);
    // Alone above a list, `de` or `es` is more likely a stop word than a code.
    let is_stop_word = row.filled() == 1 && cell.len() <= 3 && language != DEFAULT_LANGUAGE;
    match sureness(cell, language) {
        Some(Sureness::OtherLanguage) => row.filled() > 1 || cell.len() > 3,
        Some(Sureness::Language) => !is_stop_word,
        sureness => sureness.is_some(),
    }
}

/// How surely a heading names the column of terms, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sureness {
    TermInLanguage,
    Term,
    List,
    Language,
    Keyword,
    Word,
    OtherLanguage,
}

fn sureness(heading: &str, language: &str) -> Option<Sureness> {
    const LISTS: [(WordList, Sureness); 4] = [
        (WordList::TERM_HEADINGS, Sureness::Term),
        (WordList::LIST_HEADINGS, Sureness::List),
        (WordList::KEYWORD_HEADINGS, Sureness::Keyword),
        (WordList::WORD_HEADINGS, Sureness::Word),
    ];
    let listed = |key: &str| LISTS.iter().find(|(list, _)| list.has(key)).map(|&(_, sure)| sure);
    listed(&heading_key(heading)).or_else(|| {
        let (named, rest) = heading_language(heading)?;
        let sureness = match rest.as_str() {
            "" => Sureness::Language,
            rest => listed(rest).map(|_| Sureness::TermInLanguage)?,
        };
        let other = named.is_supported().then_some(Sureness::OtherLanguage);
        if named.code == language { Some(sureness) } else { other }
    })
}

fn term_column(header: &TableRow, language: &str) -> Result<usize, Cause> {
    let cells = header.cells.iter().enumerate();
    let mut named: Vec<(Sureness, usize)> =
        cells.filter_map(|(column, cell)| Some((sureness(cell, language)?, column))).collect();
    named.sort_unstable();
    let is_other = |column| WordList::OTHER_HEADINGS.has(&heading_key(header.cell(column)));
    match named[..] {
        [(a, first), (b, second), ..] if a == b && a != Sureness::OtherLanguage => {
            Err(Cause::TwoTermColumns(header.cell(first).into(), header.cell(second).into()))
        }
        [(Sureness::OtherLanguage, _), ..] if !is_other(0) && !header.cell(0).is_empty() => Ok(0),
        [(_, column), ..] => Ok(column),
        [] if is_other(0) => Err(Cause::NoTermColumn(header.number)),
        [] => Ok(0),
    }
}

/// A last row such as `Total, 120` sums the list up. In lower case, or in a plain list of capitals, it is an entry.
fn without_total(rows: &[TableRow]) -> &[TableRow] {
    let [.., before, last] = rows else { return rows };
    let mut cells = last.cells.iter().filter(|cell| !cell.is_empty());
    let label = cells.next().map_or("", String::as_str);
    let key = heading_key(label);
    let word = key.trim_end_matches(|c: char| c.is_numeric() || c == ' ');
    let is_set_off = last.cells.len() > 1
        || before.cells.len() > 1
        || word.len() < label.len()
        || stands_apart(rows, rows.len() - 2)
        || !before.cell(0).starts_with(char::is_uppercase);
    let is_total = WordList::TOTAL_LABELS.has(word)
        && label.starts_with(char::is_uppercase)
        && is_set_off
        && cells.all(|cell| !cell.starts_with(char::is_alphabetic));
    &rows[..rows.len() - usize::from(is_total)]
}

/// Without a header, a title shows by being narrower than every row of the list, or by standing apart and saying
/// that a list follows.
fn without_titles(rows: &[TableRow]) -> &[TableRow] {
    let narrow = rows.iter().take_while(|row| row.filled() == 1).count();
    let rest = &rows[narrow..];
    if narrow <= MAX_TITLE_ROWS && rest.len() > narrow && rest.iter().all(|row| row.filled() > 1) {
        return rest;
    }
    let Some(first) = rows.first().map(|row| row.cell(0)) else { return rows };
    let announces = heading_key(first).split(' ').any(|word| WordList::TITLE_WORDS.has(word));
    let is_title =
        first.ends_with(':') || (announces && stands_apart(rows, 0) && !stands_apart(rows, 1));
    &rows[usize::from(is_title)..]
}

fn stands_apart(rows: &[TableRow], at: usize) -> bool {
    matches!(rows.get(at..), Some([row, next, ..]) if next.number > row.number + 1)
}

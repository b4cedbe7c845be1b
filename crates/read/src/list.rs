//! Lists of terms: gold lists, stop lists and known terms.

use crate::decode::{composed, decode};
use crate::delimited::{Row, heading_key, rows};
use crate::{Failure, limits};
use std::collections::HashSet;

/// Headings of the column of terms, the surest first.
const TERM_HEADINGS: [&[&str]; 4] = [
    &["term", "terms"],
    &[
        "english term",
        "term en",
        "en term",
        "term english",
        "gold term",
        "gold terms",
        "known term",
        "known terms",
        "preferred term",
        "stop word",
        "stop words",
        "stopword",
        "stopwords",
        "stop list",
        "stoplist",
    ],
    &[
        "english",
        "en",
        "en us",
        "en gb",
        "keyword",
        "keywords",
        "keyphrase",
        "candidate",
        "headword",
    ],
    &["source term", "phrase", "phrases", "word", "words", "entry", "expression"],
];
/// Headings of the columns that often stand beside it.
const OTHER_HEADINGS: [&str; 18] = [
    "id",
    "label",
    "type",
    "category",
    "class",
    "definition",
    "note",
    "notes",
    "comment",
    "status",
    "freq",
    "frequency",
    "count",
    "score",
    "rank",
    "translation",
    "domain",
    "description",
];
const TITLE_WORDS: [&str; 8] =
    ["list", "glossary", "terms", "terminology", "vocabulary", "words", "stopwords", "gold"];
/// How many rows of titles may stand above a header.
const MAX_TITLE_ROWS: usize = 6;

/// Reads a list from text, CSV or TSV: in lower case, in the file's order, each term once.
///
/// The terms are in the column that the header names so, or else in the first. Titles, the header, blank rows,
/// code fences and lines that start with `# ` are left out.
pub fn read_list(name: &str, bytes: &[u8]) -> Result<Vec<String>, Failure> {
    limits::check_size(name, bytes.len() as u64)?;
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Failure::new(name, "a list cannot be an Office file; save it as CSV or text"));
    }
    decode(bytes).and_then(|text| terms(&composed(text))).map_err(|cause| Failure::new(name, cause))
}

fn terms(text: &str) -> Result<Vec<String>, String> {
    if ["<?xml", "<!DOCTYPE", "{\""].iter().any(|start| text.trim_start().starts_with(start)) {
        return Err("a list cannot be TBX, XML or JSON; save it as CSV or text".into());
    }
    let is_aside = |line: &str| line.starts_with("# ") || line.starts_with("```");
    let uncommented = text.lines().map(|line| if is_aside(line) { "" } else { line });
    let rows: Vec<Row> = rows(&uncommented.collect::<Vec<_>>().join("\n")).collect();
    let (body, column) = match header(&rows) {
        Some(at) => (&rows[at + 1..], term_column(&rows[at])?),
        None => (without_titles(&rows), 0),
    };
    if let [row] = &rows[..]
        && row.filled() > 1
        && !text.contains('\t')
    {
        return Err(format!(
            "row {} is the only one, and has several values; put each term on a line of its own",
            row.number
        ));
    }
    if let Some(row) = body.iter().find(|row| {
        row.cell(column).matches('\n').count() > 1
            || (row.cell(column).contains('\n') && text.matches('"').count() % 2 == 1)
    }) {
        return Err(format!(
            "a quote in row {} is not closed, so its term runs over several lines",
            row.number
        ));
    }
    let mut seen = HashSet::new();
    let tidy = |row: &Row| {
        row.cell(column).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    };
    let terms: Vec<String> = body
        .iter()
        .map(tidy)
        .filter(|term| !term.is_empty() && seen.insert(term.clone()))
        .collect();
    let numbers = terms.iter().filter(|term| !term.contains(char::is_alphabetic)).count();
    if terms.is_empty() {
        Err("the list has no terms".into())
    } else if numbers * 2 > terms.len() && body.iter().any(|row| row.filled() > 1) {
        Err(format!(
            "column {} holds numbers, not terms; put the heading \"term\" above the terms",
            column + 1
        ))
    } else {
        Ok(terms)
    }
}

/// The position of the header, if there is one. "Word" further down a stop list is just an entry, so only titles
/// may stand above.
fn header(rows: &[Row]) -> Option<usize> {
    let width = rows.iter().map(Row::filled).max()?;
    for (at, row) in rows.iter().enumerate().take(MAX_TITLE_ROWS + 1) {
        let keys: Vec<String> = row.cells.iter().map(|cell| heading_key(cell)).collect();
        let below = rows.get(at + 1..).unwrap_or_default();
        // A label such as "Term" comes again further down; a heading does not.
        let unique = |column: usize| {
            column == 0
                || !below.iter().take(200).any(|other| other.cell(column) == row.cell(column))
        };
        let names_terms =
            keys.iter().enumerate().any(|(column, key)| sureness(key).is_some() && unique(column));
        let names_others = keys
            .iter()
            .enumerate()
            .skip(1)
            .any(|(column, key)| OTHER_HEADINGS.contains(&key.as_str()) && unique(column));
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

fn sureness(key: &str) -> Option<usize> {
    TERM_HEADINGS.iter().position(|headings| headings.contains(&key))
}

fn term_column(header: &Row) -> Result<usize, String> {
    let mut named: Vec<(usize, usize)> = header
        .cells
        .iter()
        .enumerate()
        .filter_map(|(column, cell)| Some((sureness(&heading_key(cell))?, column)))
        .collect();
    named.sort_unstable();
    match named[..] {
        [(a, first), (b, second), ..] if a == b => Err(format!(
            "both \"{}\" and \"{}\" could be the column of terms; head only one of them \"term\"",
            header.cell(first),
            header.cell(second)
        )),
        [(_, column), ..] => Ok(column),
        [] if OTHER_HEADINGS.contains(&heading_key(header.cell(0)).as_str()) => Err(format!(
            "no heading in row {} names the terms; put the heading \"term\" above them",
            header.number
        )),
        [] => Ok(0),
    }
}

/// Without a header, a title shows by being narrower than every row of the list, or by standing apart and saying
/// that a list follows.
fn without_titles(rows: &[Row]) -> &[Row] {
    let narrow = rows.iter().take_while(|row| row.filled() == 1).count();
    let rest = &rows[narrow..];
    if narrow <= MAX_TITLE_ROWS && rest.len() > narrow && rest.iter().all(|row| row.filled() > 1) {
        return rest;
    }
    let Some(first) = rows.first().map(|row| row.cell(0)) else { return rows };
    let announces = heading_key(first).split(' ').any(|word| TITLE_WORDS.contains(&word));
    let is_title =
        first.ends_with(':') || (announces && stands_apart(rows, 0) && !stands_apart(rows, 1));
    &rows[usize::from(is_title)..]
}

fn stands_apart(rows: &[Row], at: usize) -> bool {
    matches!(rows.get(at..), Some([row, next, ..]) if next.number > row.number + 1)
}

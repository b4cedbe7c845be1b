//! Text to rows of cells, whatever separates them.

use crate::limits::{MAX_TABLE_COLUMNS, MAX_TABLE_ROWS};
use crate::{Cause, TableRow};

/// In order of preference: a comma is the likeliest to be part of a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Stands for the separator of a file with one column.
const NO_SEPARATOR: u8 = 0;

/// Splits a table at the separator that most of its rows share. Without one, each line is a cell.
pub(crate) fn rows(text: &str) -> Result<Vec<TableRow>, Cause> {
    let (table, separator) = separated(text);
    let rows: Vec<TableRow> = split(table, separator).take(MAX_TABLE_ROWS + 1).collect();
    if rows.len() > MAX_TABLE_ROWS { Err(Cause::TooManyRows) } else { Ok(rows) }
}

fn separated(text: &str) -> (&str, u8) {
    // Excel's way to name the separator.
    if let [b's', b'e', b'p', b'=', separator, b'\n', ..] = text.as_bytes() {
        return (&text[6..], *separator);
    }
    let mut best = (0, NO_SEPARATOR);
    for separator in SEPARATORS {
        let support = support(text, separator);
        if support > best.0 {
            best = (support, separator);
        }
    }
    (text, best.1)
}

/// How many of the first rows this separator cuts into the same number of cells; 0 if it is no separator here.
fn support(text: &str, separator: u8) -> usize {
    let rows: Vec<TableRow> = split(text, separator).take(200).collect();
    let widths: Vec<usize> =
        rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    let agreeing =
        widths.iter().map(|a| widths.iter().filter(|b| a == *b).count()).max().unwrap_or(0);
    if separator == b'\t' {
        // Nobody types a tab inside a cell, so even a few of them count.
        return agreeing;
    }
    // In prose a space follows each comma, and their number varies from line to line.
    let mark = char::from(separator);
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let tight = |line: &str| {
        line.split(mark)
            .skip(1)
            .any(|rest| !rest.starts_with([' ', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9']))
    };
    let punctuation = !start.lines().any(tight);
    let first_is_cut = rows.first().is_some_and(|row| row.cells.len() > 1);
    let accepted = match punctuation {
        true => agreeing == rows.len() || (agreeing >= 3 && agreeing + 2 >= rows.len()),
        false => widths.len() * 2 >= rows.len() || first_is_cut,
    };
    if accepted { agreeing } else { 0 }
}

/// The `csv` crate lets a quote that is never closed swallow the rows after it. Here such a quote is text.
fn split(mut text: &str, separator: u8) -> impl Iterator<Item = TableRow> {
    let ends = [char::from(separator), '\n'];
    let mut number = 0;
    let rows = std::iter::from_fn(move || {
        number += 1;
        let mut cells = Vec::new();
        while !text.is_empty() {
            let (cell, rest) = quoted(text, ends).unwrap_or_else(|| {
                let (cell, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
                (cell.trim().into(), rest)
            });
            if cells.len() < MAX_TABLE_COLUMNS {
                cells.push(cell);
            }
            text = rest.get(1..).unwrap_or_default();
            if rest.starts_with('\n') {
                break;
            }
        }
        (!cells.is_empty()).then_some(TableRow { number, cells })
    });
    rows.filter(|row| row.filled() > 0)
}

/// The cell at the start and the text after it, if quotes enclose the whole cell.
fn quoted(text: &str, ends: [char; 2]) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    let (cell, rest) = (&inside[..end], inside[end + 1..].trim_start_matches(' '));
    // Much TSV is written without quoting, and a quotation in it may run over several rows.
    let spans_rows = ends[0] == '\t' && cell.contains('\t') && cell.contains('\n');
    let is_whole = rest.is_empty() || rest.starts_with(ends);
    (is_whole && !spans_rows).then(|| (cell.replace("\"\"", "\"").trim().into(), rest))
}

//! Text to rows of cells, whatever separates them.

/// A row that has something in it.
pub(crate) struct Row {
    /// Its number in a spreadsheet, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// In order of preference: a comma is the likeliest to be part of a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Stands for the separator of a file with one column.
const NO_SEPARATOR: u8 = 0;

/// Splits a table at the separator that most of its rows share. Without one, each line is a cell.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = Row> {
    // Excel's way to name the separator.
    if let [b's', b'e', b'p', b'=', separator, b'\n', ..] = text.as_bytes() {
        return split(&text[6..], *separator);
    }
    let mut best = (0, NO_SEPARATOR);
    for separator in SEPARATORS {
        let support = support(text, separator);
        if support > best.0 {
            best = (support, separator);
        }
    }
    split(text, best.1)
}

/// How many of the first rows this separator cuts into the same number of cells; 0 if it is no separator here.
fn support(text: &str, separator: u8) -> usize {
    let rows: Vec<Row> = split(text, separator).take(200).collect();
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

fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut number = 0;
    // Records of any width, read from a string, cannot fail.
    let rows = reader.into_records().flatten().map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { number, cells: record.iter().map(unquote).collect() }
    });
    rows.filter(|row| row.filled() > 0)
}

/// The CSV reader leaves the quotes on a cell that has a space before them.
fn unquote(cell: &str) -> String {
    let trimmed = cell.trim();
    let inner = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|_| cell.starts_with(' ')).unwrap_or(trimmed).into()
}

/// A heading in lower case, with single spaces between its words.
pub(crate) fn heading_key(cell: &str) -> String {
    let words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

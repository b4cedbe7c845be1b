//! Aligned columns for a terminal.

use std::io::{self, Write};
use termsift_report::{Cell, one_line};
use unicode_width::UnicodeWidthStr;

/// Text goes to the left of its column, and numbers to the right.
pub(crate) fn write(out: &mut dyn Write, header: &[&str], rows: &[Vec<Cell>]) -> io::Result<()> {
    let columns: Vec<Vec<String>> = header
        .iter()
        .enumerate()
        .map(|(at, title)| column(title, rows.iter().map(|row| &row[at])))
        .collect();
    (0..=rows.len()).try_for_each(|line| {
        let cells: Vec<&str> = columns.iter().map(|column| column[line].as_str()).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())
    })
}

fn column<'a>(title: &str, cells: impl Iterator<Item = &'a Cell<'a>> + Clone) -> Vec<String> {
    let is_text = cells.clone().any(|cell| matches!(cell, Cell::Text(_)));
    let has_fractions =
        cells.clone().any(|cell| matches!(cell, Cell::Number(n) if n.fract() != 0.0));
    let decimals = if has_fractions { 3 } else { 0 };
    let texts = cells.map(|cell| match cell {
        Cell::Text(text) => one_line(text).into_owned(),
        Cell::Number(number) => format!("{number:.decimals$}"),
        Cell::Empty => String::new(),
    });
    let texts: Vec<String> = std::iter::once(title.into()).chain(texts).collect();
    let width = texts.iter().map(|text| text.width()).max().unwrap_or(0);
    let padded = |text: String| {
        let padding = " ".repeat(width - text.width());
        if is_text { text + &padding } else { padding + &text }
    };
    texts.into_iter().map(padded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_around_wide_letters_and_control_characters() {
        let rows = [
            vec!["風車".into(), 12.0.into(), 0.5.into()],
            vec!["a\u{1b}[0m".into(), 3.0.into(), Cell::Empty],
        ];
        let mut out = Vec::new();
        write(&mut out, &["term", "f", "ot"], &rows).unwrap();
        assert_eq!(
            String::from_utf8(out).unwrap(),
            "term    f     ot\n風車   12  0.500\na [0m   3\n"
        );
    }
}

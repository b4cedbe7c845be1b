//! CSV and TSV.

use crate::one_line;
use crate::table::{Cell, Table};
use csv::{Terminator, Writer, WriterBuilder};
use std::io::{self, Write};

/// Writes rows that a spreadsheet opens safely: one line each, and no cell read as a formula.
pub struct Delimited<W: Write>(Writer<W>);

impl<W: Write> Delimited<W> {
    /// Starts with a byte-order mark, without which Excel does not read the file as UTF-8.
    pub fn csv(mut out: W) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        // The writer quotes any field that holds its comment character. A bare semicolon would
        // start a cell, and perhaps a formula, in a spreadsheet that takes it for a separator.
        let mut builder = WriterBuilder::new();
        Ok(Self(builder.terminator(Terminator::CRLF).comment(Some(b';')).from_writer(out)))
    }

    pub fn tsv(out: W) -> Self {
        Self(WriterBuilder::new().delimiter(b'\t').from_writer(out))
    }

    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = Cell<'a>>) -> io::Result<()> {
        let fields = cells.into_iter().map(|cell| match cell {
            Cell::Text(text) => inert(&text),
            Cell::Number(number) => number.to_string(),
            Cell::Empty => String::new(),
        });
        // The library's own conversion would hide the kind, by which a closed pipe is known.
        self.0.write_record(fields).map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }

    pub(crate) fn table(mut self, mut table: Table) -> io::Result<()> {
        self.row(table.header.into_iter().map(Cell::from))?;
        table.rows.try_for_each(|row| self.row(row))?;
        self.finish()
    }
}

/// Apostrophes in front count too, so that [`without_guard`] takes off only the one that was added.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

/// Quotation marks do not stop a spreadsheet from running a formula; an apostrophe does.
fn inert(text: &str) -> String {
    let text = one_line(text);
    if needs_guard(&text) { format!("'{text}") } else { text.into() }
}

/// A cell's text as it was before it was written.
pub fn without_guard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

//! A small table, in whichever format was asked for.

use crate::table;
use serde_json::{Map, Value};
use std::io::{self, Write};
use termsift_report::{Cell, Delimited, write_json};

/// How many rows a table for the terminal shows, unless told otherwise.
pub(crate) const SCREENFUL: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum RowFormat {
    Table,
    Json,
    Csv,
    Tsv,
}

impl RowFormat {
    /// JSON is an object whose field `name` lists the rows, each keyed by `header`.
    pub(crate) fn write(
        self,
        out: &mut dyn Write,
        language: &str,
        name: &str,
        header: &[&str],
        rows: Vec<Vec<Cell>>,
    ) -> io::Result<()> {
        let mut delimited = match self {
            Self::Table => return table::write(out, header, &rows),
            Self::Json => {
                let rows: Vec<_> = rows.into_iter().map(|row| object(header, row)).collect();
                return write_json(
                    &serde_json::json!({ "version": 1, "language": language, name: rows }),
                    out,
                );
            }
            Self::Csv => Delimited::csv(out)?,
            Self::Tsv => Delimited::tsv(out),
        };
        delimited.row(header.iter().copied().map(Cell::from))?;
        rows.into_iter().try_for_each(|row| delimited.row(row))?;
        delimited.finish()
    }
}

fn object(header: &[&str], row: Vec<Cell>) -> Map<String, Value> {
    let value = |cell| match cell {
        Cell::Text(text) => Value::from(text),
        Cell::Number(number) if number == number as i64 as f64 => (number as i64).into(),
        Cell::Number(number) => number.into(),
        Cell::Empty => Value::Null,
    };
    header.iter().map(|&name| name.into()).zip(row.into_iter().map(value)).collect()
}

//! An Excel workbook, with a sheet for each table.

use std::io::{self, Write};

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError,
};

use crate::one_line;
use crate::table::{Cell, Table};

const MOST_ROWS: usize = 1_048_575;
const MOST_CHARACTERS_IN_A_CELL: usize = 32_767;

/// Refuses a list that is too long before any row of it is made.
pub(crate) fn check_rows(rows: usize) -> io::Result<()> {
    let cause = format!("a sheet holds at most {MOST_ROWS} terms; export fewer, or use CSV");
    if rows > MOST_ROWS { Err(io::Error::other(cause)) } else { Ok(()) }
}

pub(crate) fn write(tables: Vec<Table>, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&workbook(tables).map_err(io::Error::other)?)
}

fn workbook(tables: Vec<Table>) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same list always gives the same bytes.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    for (at, table) in tables.into_iter().enumerate() {
        let (sheet, columns) = (workbook.add_worksheet(), table.header.len() as u16);
        let rows = fill(sheet, table)?;
        if at == 0 {
            sheet.autofilter(0, 0, rows, columns - 1)?;
        }
    }
    workbook.save_to_buffer()
}

/// Gives the number of rows below the header.
fn fill(sheet: &mut Worksheet, Table { name, header, rows }: Table) -> Result<u32, XlsxError> {
    sheet.set_name(name)?.set_freeze_panes(1, 0)?;
    let bold = Format::new().set_bold();
    // A glossary and an index are for reading, so their sentences are shown whole.
    let wrapped = matches!(name, "Glossary" | "Index")
        .then(|| Format::new().set_text_wrap().set_align(FormatAlign::Top));
    for (title, column) in header.iter().zip(0..) {
        sheet
            .write_string_with_format(0, column, fitted(title), &bold)?
            .set_column_width(column, width(title))?;
    }
    let mut row = 0;
    for cells in rows {
        row += 1;
        for (cell, column) in cells.into_iter().zip(0..) {
            match (cell, &wrapped) {
                (Cell::Text(text), None) => sheet.write_string(row, column, fitted(&text))?,
                (Cell::Text(text), Some(format)) => {
                    sheet.write_string_with_format(row, column, fitted(&text), format)?
                }
                (Cell::Number(number), _) => sheet.write_number(row, column, number)?,
                (Cell::Empty, _) => continue,
            };
        }
    }
    Ok(row)
}

fn width(title: &str) -> f64 {
    let name = title.split(|letter: char| letter == '(' || letter.is_numeric()).next();
    match name.unwrap_or(title).trim_end() {
        "example" | "definition" | "Pages" => 80.0,
        "Definition" | "Context" => 60.0,
        "term" | "key" | "forms" | "variants" | "note" | "setting" | "value" => 32.0,
        "Term" | "Other terms" | "Note" | "Definition source" | "Context source" => 26.0,
        "ID" => 8.0,
        _ => 15.0,
    }
}

fn fitted(text: &str) -> String {
    one_line(text).chars().take(MOST_CHARACTERS_IN_A_CELL).collect()
}

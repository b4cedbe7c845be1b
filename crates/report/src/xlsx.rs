//! An Excel workbook: the terms, the settings and the Spearman matrix, a sheet each.

use crate::columns::{Cell, Table};
use crate::{Glossary, one_line};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use std::io::{self, Write};

pub(crate) const MIME_TYPE: &str =
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MOST_ENTRIES: usize = 1_048_575;
const MOST_CHARACTERS_IN_A_CELL: usize = 32_767;

pub(crate) fn write(glossary: &Glossary, out: &mut dyn Write) -> io::Result<()> {
    if glossary.entries.len() > MOST_ENTRIES {
        let cause = format!("a sheet holds at most {MOST_ENTRIES} terms; export fewer, or use CSV");
        return Err(io::Error::other(cause));
    }
    out.write_all(&workbook(glossary).map_err(io::Error::other)?)
}

fn workbook(glossary: &Glossary) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date, so that the same list always gives the same bytes.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));

    let table = Table::of(glossary);
    let terms = sheet(&mut workbook, "Terms", table.header(), table.rows())?;
    terms.autofilter(0, 0, glossary.entries.len() as u32, table.header().count() as u16 - 1)?;

    let settings =
        glossary.settings.iter().map(|(name, value)| [name.as_str().into(), value.as_str().into()]);
    sheet(&mut workbook, "Settings", ["setting", "value"], settings)?;

    if let Some(matrix) = &glossary.spearman {
        let measures = || glossary.measures.iter().map(String::as_str);
        let rows = measures().zip(matrix).map(|(measure, row)| {
            std::iter::once(measure.into()).chain(row.iter().map(|&rho| rho.into()))
        });
        sheet(&mut workbook, "Spearman", std::iter::once("ρ").chain(measures()), rows)?;
    }
    workbook.save_to_buffer()
}

fn sheet<'a, 'w>(
    workbook: &'w mut Workbook,
    name: &str,
    header: impl IntoIterator<Item = &'a str>,
    rows: impl Iterator<Item = impl IntoIterator<Item = Cell<'a>>>,
) -> Result<&'w mut Worksheet, XlsxError> {
    let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
    let bold = Format::new().set_bold();
    for (title, column) in header.into_iter().zip(0..) {
        sheet
            .write_string_with_format(0, column, title, &bold)?
            .set_column_width(column, width(title))?;
    }
    for (cells, row) in rows.zip(1..) {
        for (cell, column) in cells.into_iter().zip(0..) {
            match cell {
                Cell::Text(text) => sheet.write_string(row, column, fitted(&text))?,
                Cell::Number(number) => sheet.write_number(row, column, number)?,
                Cell::Empty => continue,
            };
        }
    }
    Ok(sheet)
}

fn width(title: &str) -> f64 {
    match title {
        "example" => 80.0,
        "term" | "key" | "forms" | "variants" | "note" | "setting" | "value" => 32.0,
        _ => 15.0,
    }
}

fn fitted(text: &str) -> String {
    one_line(text).chars().take(MOST_CHARACTERS_IN_A_CELL).collect()
}

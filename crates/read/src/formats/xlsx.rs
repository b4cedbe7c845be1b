//! Excel workbooks: the visible sheets.

use crate::delimited::Row;
use crate::limits::MAX_TABLE_ROWS;
use crate::support::package::{Package, too_large};
use crate::support::xml::{self, Node, Xml};
use crate::support::{Content, Reading, Sheet, corrupt};

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let mut package = Package::open(bytes)?;
    let workbook = package.main_part()?;
    let links = package.links(&workbook)?;
    let strings = match links.iter().find(|link| link.kind == "sharedStrings") {
        Some(link) => shared_strings(&package.part(&link.path)?)?,
        None => Vec::new(),
    };
    let mut sheets = Vec::new();
    for sheet in xml::elements(&package.part(&workbook)?, "sheet")? {
        let id = sheet.get("id");
        if let Some(link) = links.iter().find(|link| link.id == id)
            && matches!(&*sheet.get("state"), "" | "visible")
        {
            let cells = package.part(&link.path)?;
            sheets.push(Sheet {
                name: sheet.get("name"),
                rows: rows(&cells, &strings, &mut package.budget)?,
            });
        }
    }
    Ok(Content::Tables(sheets))
}

fn shared_strings(part: &str) -> Result<Vec<String>, String> {
    let (mut xml, mut strings) = (Xml::new(part), Vec::new());
    while let Some(node) = xml.next()? {
        if matches!(node, Node::Open(element) if element.name() == "si") {
            strings.push(value(&mut xml)?);
        }
    }
    Ok(strings)
}

fn rows(part: &str, strings: &[String], budget: &mut u64) -> Result<Vec<Row>, String> {
    let (mut xml, mut rows) = (Xml::new(part), Vec::new());
    let mut row = Row { number: 0, cells: Vec::new() };
    let mut next_column = 0;
    while rows.len() < MAX_TABLE_ROWS
        && let Some(node) = xml.next()?
    {
        match node {
            Node::Open(element) if element.name() == "row" => {
                row.number = element.get("r").parse().unwrap_or(row.number.saturating_add(1));
                next_column = 0;
            }
            Node::Open(cell) if cell.name() == "c" => {
                let column = column(&cell.get("r")).unwrap_or(next_column);
                next_column = column + 1;
                let value = value(&mut xml)?;
                let text = match &*cell.get("t") {
                    "s" if !value.is_empty() => {
                        let string = value.parse().ok().and_then(|index: usize| strings.get(index));
                        string.ok_or_else(|| corrupt("a cell's text is missing"))?
                    }
                    "e" => "",
                    _ => &value,
                };
                if !text.is_empty() {
                    // A small file can repeat one long string, or pad every row out to the last column.
                    let padding = next_column.saturating_sub(row.cells.len());
                    let cost = text.len() + padding * size_of::<String>();
                    *budget = budget.checked_sub(cost as u64).ok_or_else(too_large)?;
                    row.cells.resize(row.cells.len() + padding, String::new());
                    row.cells[column] = text.into();
                }
            }
            Node::Close(element) if element.name() == "row" && !row.cells.is_empty() => {
                rows.push(Row { number: row.number, cells: std::mem::take(&mut row.cells) });
            }
            _ => {}
        }
    }
    Ok(rows)
}

/// The text of the open cell or string, without its formula or its phonetic guide.
fn value(xml: &mut Xml<'_>) -> Result<String, String> {
    let text = xml.text(|name| matches!(name, "f" | "rPh").then_some(""))?;
    // Excel writes a carriage return, which XML would lose, as an escape of its own.
    Ok(text.replace("_x000D_", "").replace("_x000d_", "").trim().into())
}

/// "C7" is in column 2.
fn column(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters
        .fold(0_usize, |column, letter| column * 26 + usize::from(letter - b'A') + 1)
        .checked_sub(1)
}

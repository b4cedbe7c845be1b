//! Excel workbooks: the visible sheets.

use crate::limits::{MAX_TABLE_COLUMNS, MAX_TABLE_ROWS};
use crate::support::package::Package;
use crate::support::xml::{self, Node, Xml};
use crate::support::{Content, Reading};
use crate::{Cause, ReadOptions, Sheet, TableRow};

pub(crate) fn read(bytes: &[u8], _: &ReadOptions) -> Reading {
    sheets(bytes).map(Content::Tables)
}

pub(crate) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Cause> {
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
    Ok(sheets)
}

fn shared_strings(part: &str) -> Result<Vec<String>, Cause> {
    let (mut xml, mut strings) = (Xml::new(part), Vec::new());
    while let Some(node) = xml.next()? {
        if matches!(node, Node::Open(element) if element.name() == "si") {
            strings.push(value(&mut xml)?);
        }
    }
    Ok(strings)
}

fn rows(part: &str, strings: &[String], budget: &mut u64) -> Result<Vec<TableRow>, Cause> {
    let (mut xml, mut rows) = (Xml::new(part), Vec::new());
    let mut row = TableRow { number: 0, cells: Vec::new() };
    let mut next_column = 0;
    while let Some(node) = xml.next()? {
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
                        string.ok_or_else(|| Cause::corrupt("a cell's text is missing"))?
                    }
                    "e" => "",
                    _ => &value,
                };
                if !text.is_empty() && column < MAX_TABLE_COLUMNS {
                    // A small file can repeat one long string, or pad every row out to the last column.
                    let padding = next_column.saturating_sub(row.cells.len());
                    let cost = text.len() + padding * size_of::<String>();
                    *budget = budget.checked_sub(cost as u64).ok_or(Cause::UnpacksTooLarge)?;
                    row.cells.resize(row.cells.len() + padding, String::new());
                    row.cells[column] = text.into();
                }
            }
            Node::Close(element) if element.name() == "row" && !row.cells.is_empty() => {
                if rows.len() == MAX_TABLE_ROWS {
                    return Err(Cause::TooManyRows);
                }
                rows.push(TableRow { number: row.number, cells: std::mem::take(&mut row.cells) });
            }
            _ => {}
        }
    }
    Ok(rows)
}

/// The text of the open cell or string, without its formula or its phonetic guide.
fn value(xml: &mut Xml<'_>) -> Result<String, Cause> {
    let text = xml.text(|element| matches!(element.name(), "f" | "rPh").then_some(""))?;
    Ok(unescaped(&text).trim().into())
}

/// Excel writes a character that XML would lose as `_xHHHH_`, and such a text's own underscore as `_x005F_`.
fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(at) = rest.find("_x") {
        plain.push_str(&rest[..at]);
        let digits = rest.get(at + 2..at + 7).and_then(|code| code.strip_suffix('_'));
        let escaped = digits.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        plain.push(escaped.unwrap_or('_'));
        rest = &rest[at + if escaped.is_some() { 7 } else { 1 }..];
    }
    (plain + rest).replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}'], "\n")
}

/// "C7" is in column 2.
fn column(reference: &str) -> Option<usize> {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters
        .fold(0_usize, |column, letter| column * 26 + usize::from(letter - b'A') + 1)
        .checked_sub(1)
}

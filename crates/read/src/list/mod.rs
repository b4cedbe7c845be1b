//! Lists of terms: gold lists, stop lists and known terms.

mod columns;
mod comments;
#[cfg(feature = "formats")]
mod tbx;

use crate::decode::composed;
use crate::language::code_of;
use crate::{Cause, Failure, decode_text, delimited};
use std::collections::HashSet;

/// Reads a list from text, CSV, TSV, XLSX or TBX: in lower case, in the file's order, each term once.
///
/// The terms are in the column that the header names so, or else in the first. Titles, the header, blank rows,
/// comments and a closing total are left out. An export of Termsift's gives its abbreviations and variants too.
/// Of several languages, `language` is read; without it, English or else the first.
#[cfg(feature = "formats")]
pub fn read_list(name: &str, bytes: &[u8], language: Option<&str>) -> Result<Vec<String>, Failure> {
    let code = language.map(code_of);
    let terms = if crate::reader::is_office_file(bytes) {
        let sheets = crate::read_table(name, bytes)?;
        let mut filled = sheets.iter().map(|sheet| &sheet.rows).filter(|rows| !rows.is_empty());
        // A cover sheet may come first.
        let rows = filled
            .clone()
            .find(|rows| columns::names_terms(rows, code.as_deref()))
            .or_else(|| filled.next());
        let none = if sheets.is_empty() { Cause::NotAList } else { Cause::EmptyList };
        rows.ok_or(none).and_then(|rows| columns::terms(rows, code.as_deref()))
    } else {
        let text = decode_text(name, bytes)?;
        if is_markup(&text) {
            tbx::terms(&text, code.as_deref())
        } else {
            text_terms(&text, code.as_deref())
        }
    };
    terms.and_then(distinct).map_err(|cause| Failure::new(name, cause))
}

/// As `read_list`, for text, CSV and TSV alone.
pub fn read_plain_list(
    name: &str,
    bytes: &[u8],
    language: Option<&str>,
) -> Result<Vec<String>, Failure> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Failure::new(name, Cause::NotAList));
    }
    let terms = text_terms(&decode_text(name, bytes)?, language.map(code_of).as_deref());
    terms.and_then(distinct).map_err(|cause| Failure::new(name, cause))
}

fn is_markup(text: &str) -> bool {
    let starts = ["<?xml", "<!DOCTYPE", "<!--", "<martif", "<tbx"];
    starts.iter().any(|start| text.trim_start().starts_with(start))
}

fn text_terms(text: &str, language: Option<&str>) -> Result<Vec<String>, Cause> {
    let is_json = text
        .trim_start()
        .strip_prefix(['{', '['])
        .is_some_and(|rest| rest.trim_start().starts_with(['"', '{']));
    if is_markup(text) || is_json {
        return Err(Cause::NotAList);
    }
    let rows = delimited::rows(&comments::remove(text))?;
    match &rows[..] {
        [row] if row.filled() > 1 && !text.contains('\t') => Err(Cause::TermsInOneRow(row.number)),
        rows => columns::terms(rows, language),
    }
}

fn distinct(terms: Vec<String>) -> Result<Vec<String>, Cause> {
    let tidy = |term: String| {
        // Spreadsheets get an apostrophe before what would be a formula.
        let guarded = term.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
        let words = Vec::from_iter(guarded.unwrap_or(&term).split_whitespace());
        composed(words.join(" ").to_lowercase())
    };
    let mut seen = HashSet::new();
    let terms = terms.into_iter().map(tidy);
    let terms: Vec<_> = terms.filter(|t| !t.is_empty() && seen.insert(t.clone())).collect();
    if terms.is_empty() { Err(Cause::EmptyList) } else { Ok(terms) }
}

//! Reads a termbase from TBX or a table. One fault refuses the whole file, and is told with its place.

mod entry;
mod error;
mod headings;
mod table;
mod tbx;
mod xml;

use termsift_project::{Concept, OwnFile, recognise_header};
use termsift_read::{Failure, Sheet, decode_text, limits, read_list, read_table};

use error::ImportError;

/// More would make every verdict slow.
const MOST_CONCEPTS: usize = 100_000;

fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The concepts of a TBX, XLSX, CSV or TSV file, for [`Edit::Import`](crate::internal::Edit::Import).
/// A column that names no language is in `language`, and one of translations in `target`.
pub fn read_termbase(
    name: &str,
    bytes: &[u8],
    language: &str,
    target: Option<&str>,
) -> Result<Vec<Concept>, Failure> {
    limits::check_size(name, bytes.len() as u64)?;
    let text = if is_workbook(bytes) { String::new() } else { decode_text(name, bytes)? };
    let concepts = match text.trim_start().chars().next() {
        Some('<') => tbx::concepts(&text, language),
        Some('{') => Err(ImportError::Json),
        _ => {
            let mut sheets = read_table(name, bytes)?;
            // A table that was pasted from Markdown has a fence around it.
            sheets.iter_mut().for_each(|it| it.rows.retain(|row| !row.cell(0).starts_with("```")));
            table::concepts(&sheets, language, target, !is_workbook(bytes))
        }
    };
    let checked = concepts.and_then(|concepts| match concepts.len() {
        0 => Err(ImportError::Empty),
        1..=MOST_CONCEPTS => Ok(concepts),
        _ => Err(ImportError::TooMany(MOST_CONCEPTS)),
    });
    checked.map_err(|error| Failure::new(name, error.to_string()))
}

/// A stop list, known terms or a gold list in `language`: from any list, or with every term of one
/// of Termsift's own glossaries.
pub fn read_terms(name: &str, bytes: &[u8], language: &str) -> Result<Vec<String>, Failure> {
    let is_glossary = |sheet: &Sheet| {
        let header = sheet.rows.first().into_iter().flat_map(|row| &row.cells);
        recognise_header(header.map(String::as_str)) == Some(OwnFile::Termbase)
    };
    if !read_table(name, bytes).is_ok_and(|sheets| sheets.first().is_some_and(is_glossary)) {
        return read_list(name, bytes, Some(language));
    }
    let concepts = read_termbase(name, bytes, language, None)?;
    let terms = concepts.iter().flat_map(|concept| concept.terms_in(language));
    let mut seen = std::collections::HashSet::new();
    let texts = terms.map(|term| term.text().to_lowercase()).filter(|it| seen.insert(it.clone()));
    let texts: Vec<String> = texts.collect();
    match texts.is_empty() {
        true => Err(Failure::new(name, ImportError::NotInLanguage(language.into()).to_string())),
        false => Ok(texts),
    }
}

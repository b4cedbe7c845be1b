//! A file of any format to its documents.

use crate::names::extension;
use crate::support::marks::Unmarked;
use crate::support::{Content, Prose, count_lettered_words};
use crate::{
    Cause, ExtractedText, Failure, ReadOptions, Sheet, decode, delimited, detect_language, formats,
    is_archive, is_plain, limits, read_plain, registry, table, unpack,
};
use std::panic::catch_unwind;

/// Reads a file into its documents: one for most formats, one a row for a table in one language, and those of each
/// member for a ZIP archive. The result is never empty. The name gives the format; an unknown one is tried as plain text.
///
/// Natively, a reader's panic is that file's failure. In WebAssembly it ends the worker.
pub fn read(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
) -> Vec<Result<ExtractedText, Failure>> {
    if !is_archive(name) {
        return contained(name, || read_file(name, bytes, options));
    }
    let members = contained(name, || Ok(unpack(name, bytes))).into_iter();
    let documents = members.flat_map(|member| match member {
        Ok(member) => read(&member.name, &member.bytes, options),
        Err(failure) => vec![Err(failure)],
    });
    documents.collect()
}

/// Reads the visible sheets of an XLSX workbook, or CSV or TSV with any separator, as rows of cells.
pub fn read_table(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Failure> {
    limits::check_size(name, bytes.len() as u64)?;
    let sheets = if is_office_file(bytes) {
        formats::xlsx::sheets(bytes)
    } else {
        let rows = decode::decode(bytes).and_then(|text| delimited::rows(&text));
        rows.map(|rows| vec![Sheet { name: String::new(), rows }])
    };
    let mut sheets = sheets.map_err(|cause| Failure::new(name, cause))?;
    for row in sheets.iter_mut().flat_map(|sheet| &mut sheet.rows) {
        row.cells.iter_mut().for_each(|cell| *cell = decode::composed(std::mem::take(cell)));
    }
    Ok(sheets)
}

pub(crate) fn is_office_file(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(crate::support::package::COMPOUND_FILE)
}

type Outcomes<T> = Vec<Result<T, Failure>>;

fn contained<T>(
    name: &str,
    job: impl FnOnce() -> Result<Outcomes<T>, Cause> + std::panic::UnwindSafe,
) -> Outcomes<T> {
    let outcome = catch_unwind(job).unwrap_or(Err(Cause::ReaderPanicked));
    outcome.unwrap_or_else(|cause| vec![Err(Failure::new(name, cause))])
}

fn read_file(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Outcomes<ExtractedText>, Cause> {
    limits::check_size(name, bytes.len() as u64).map_err(|failure| failure.cause)?;
    if bytes.is_empty() {
        return Err(Cause::Empty);
    }
    // Downloaded PDFs often have no extension, or a number in its place.
    let format =
        if bytes.starts_with(b"%PDF-") && !is_plain(name) { "pdf".into() } else { extension(name) };
    let Some(reader) = registry::reader(&format) else {
        let is_unknown = is_office_file(bytes) && !is_plain(name);
        return if is_unknown {
            Err(Cause::Unsupported)
        } else {
            Ok(vec![read_plain(name, bytes)])
        };
    };
    let mut documents = match reader(bytes, options)? {
        Content::Tables(sheets) => table::documents(name, &sheets, options)?,
        Content::Aligned(segments) => vec![Ok(segments.document(name, options)?)],
        Content::Prose(prose) => vec![Ok(document(name, prose)?)],
    };
    if let Some(first) = documents.iter_mut().flatten().next()
        && format != "pdf"
        && !is_office_file(bytes)
    {
        first.warnings.extend(decode::warning(bytes));
    }
    Ok(documents)
}

fn document(name: &str, prose: Prose) -> Result<ExtractedText, Cause> {
    let Unmarked { text, mut code, page_starts } = prose.text.into();
    if text.is_empty() {
        return Err(if prose.words_left_out > 0 { Cause::NoProse } else { Cause::NoText });
    }
    // A document that is mostly in a typewriter font does not mean code by it.
    if code.iter().map(|code| code.len()).sum::<usize>() * 2 > text.len() {
        code.clear();
    }
    let (kept, left_out) = (count_lettered_words(&text), prose.words_left_out);
    let mut warnings = prose.warnings;
    if left_out > kept {
        warnings.push(format!(
            "most of its words ({left_out} of {}) were left out as code, navigation or hidden text; \
             to keep them, save the file as plain text",
            left_out + kept
        ));
    }
    let language = detect_language(&text);
    let document = ExtractedText::new(name.into(), text);
    Ok(ExtractedText { warnings, code, page_starts, ..document }.with_language(language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_the_failure_of_its_file() {
        let results = contained::<ExtractedText>("odd.pdf", || panic!("a reader's bug"));
        let [Err(failure)] = &results[..] else { panic!("{results:?}") };
        assert_eq!(failure.name, "odd.pdf");
        assert_eq!(failure.cause, Cause::ReaderPanicked);
    }
}

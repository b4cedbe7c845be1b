//! A file of any format to its documents.

use crate::decode::EMPTY;
use crate::names::extension;
use crate::plain::prose;
use crate::support::{Content, UNSUPPORTED};
use crate::{
    Document, Failure, Options, is_archive, is_plain, limits, read_plain, registry, table, unpack,
};
use std::panic::catch_unwind;

/// Reads a file into its documents: one for most formats, one a row for a table, and those of each member for a ZIP
/// archive. The result is never empty. The name gives the format; an unknown one is tried as plain text.
///
/// Natively, a reader's panic is that file's failure. In WebAssembly it ends the worker.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Vec<Result<Document, Failure>> {
    if !is_archive(name) {
        return contained(name, || read_file(name, bytes, options));
    }
    let members = contained(name, || unpack(name, bytes)).into_iter();
    let documents = members.flat_map(|member| match member {
        Ok(member) => read(&member.name, &member.bytes, options),
        Err(failure) => vec![Err(failure)],
    });
    documents.collect()
}

fn contained<T>(
    name: &str,
    job: impl FnOnce() -> Vec<Result<T, Failure>> + std::panic::UnwindSafe,
) -> Vec<Result<T, Failure>> {
    catch_unwind(job).unwrap_or_else(|_| {
        vec![Err(Failure::new(name, "the reader broke down on this file, which may be corrupt"))]
    })
}

fn read_file(name: &str, bytes: &[u8], options: &Options) -> Vec<Result<Document, Failure>> {
    let fail = |cause: &str| vec![Err(Failure::new(name, cause))];
    if let Err(failure) = limits::check_size(name, bytes.len() as u64) {
        return vec![Err(failure)];
    }
    if bytes.is_empty() {
        return fail(EMPTY);
    }
    // Downloaded PDFs often have no extension, or a number in its place.
    let format =
        if bytes.starts_with(b"%PDF-") && !is_plain(name) { "pdf".into() } else { extension(name) };
    match registry::reader(&format).map(|read| read(bytes)) {
        None if bytes.starts_with(b"PK\x03\x04") && !is_plain(name) => fail(UNSUPPORTED),
        None => vec![read_plain(name, bytes)],
        Some(Err(cause)) => fail(&cause),
        Some(Ok(Content::Tables(sheets))) => table::documents(name, &sheets, options),
        Some(Ok(Content::Text { text, .. })) if text.is_empty() => fail("the file has no text"),
        Some(Ok(Content::Text { text, warnings })) => {
            let mut document = prose(name.into(), text);
            document.warnings.extend(warnings);
            vec![Ok(document)]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_the_failure_of_its_file() {
        let results = contained::<Document>("odd.pdf", || panic!("a reader's bug"));
        let [Err(failure)] = &results[..] else { panic!("{results:?}") };
        assert_eq!(failure.name, "odd.pdf");
        assert!(failure.cause.contains("may be corrupt"));
    }
}

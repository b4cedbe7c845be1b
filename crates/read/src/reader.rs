//! A file of any format to its documents.

use crate::{Document, Failure, Member, Options, read_plain};

/// Reads a file.
pub fn read(name: &str, bytes: &[u8], _options: &Options) -> Vec<Result<Document, Failure>> {
    vec![read_plain(name, bytes)]
}

/// The files in a ZIP archive.
pub fn unpack(name: &str, _bytes: &[u8]) -> Vec<Result<Member, Failure>> {
    vec![Err(Failure::new(name, "archives are not supported"))]
}

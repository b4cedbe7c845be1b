//! How much Termsift takes. Reading enforces these for one file; whoever gathers files enforces the totals.

use crate::{Cause, Failure};

/// The largest file, in bytes.
pub const MAX_FILE_BYTES: u64 = 200 << 20;
/// The most documents in a project.
pub const MAX_DOCUMENTS: usize = 10_000;
/// The most words in a project, as [`count_words`] counts them.
pub const MAX_WORDS: usize = 6_000_000;
/// The most bytes that one archive may unpack to, archives inside it included. Office files are archives too.
pub const MAX_UNPACKED_BYTES: u64 = 500 << 20;
/// How deep ZIP archives may lie inside one another; the outermost is at depth 1.
pub const MAX_NESTING: usize = 3;
/// The most rows and columns in a table, which are Excel's limits too.
pub(crate) const MAX_TABLE_ROWS: usize = 1 << 20;
pub(crate) const MAX_TABLE_COLUMNS: usize = 1 << 14;

/// Refuses a file by its size alone, so that a caller need not load it first.
pub fn check_size(name: &str, bytes: u64) -> Result<(), Failure> {
    if bytes <= MAX_FILE_BYTES { Ok(()) } else { Err(Failure::new(name, Cause::TooLarge(bytes))) }
}

/// The stretches between white space.
pub fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

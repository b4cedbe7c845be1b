//! How much a project may hold.

use termsift_read::limits::{MAX_DOCUMENTS, MAX_WORDS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LimitError {
    #[error("A project holds at most {},000 documents, and this would make more. Nothing was added.", MAX_DOCUMENTS / 1000)]
    Documents,
    #[error("A project holds at most {} million words, and this would make more. Nothing was added.", MAX_WORDS / 1_000_000)]
    Words,
}

pub fn check_limits(documents: usize, words: usize) -> Result<(), LimitError> {
    match (documents > MAX_DOCUMENTS, words > MAX_WORDS) {
        (true, _) => Err(LimitError::Documents),
        (_, true) => Err(LimitError::Words),
        _ => Ok(()),
    }
}

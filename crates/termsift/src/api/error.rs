use std::io;

/// Why a call failed. The project is then as it was before. Each message names the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file is damaged, or not what it should be.
    #[error("{0}")]
    Unreadable(String),
    /// A project holds at most 10,000 documents and 6 million words.
    #[error("{0}")]
    TooLarge(String),
    /// A setting, a language or a term is not one that Termsift takes.
    #[error("{0}")]
    Invalid(String),
    /// The documents cannot be ranked as asked, as when their language has no parser.
    #[error("{0}")]
    Unrankable(String),
    /// A file could not be opened, or an export could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

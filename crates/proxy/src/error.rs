//! What can go wrong. No message holds a key.

use crate::query::LONGEST_PHRASE;
use std::{io, net::SocketAddr, path::PathBuf};
use thiserror::Error;

/// Why the proxy could not start or load an index, in words for its operator.
#[derive(Debug, Error)]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    UnreadableConfig { path: PathBuf, cause: io::Error },
    #[error("{}, line {line}: {message}", path.display())]
    Config { path: PathBuf, line: usize, message: String },
    #[error("{0}")]
    Contact(String),
    #[error("cannot keep counts in {}: {cause}", directory.display())]
    Cache { directory: PathBuf, cause: io::Error },
    #[error("other machines can reach {0}, so it needs a token")]
    NoToken(SocketAddr),
    #[error("a token may hold only printable ASCII characters")]
    BadToken,
    #[error("origin {0}: {cause}", cause = AddressError::NotWeb)]
    BadOrigin(String),
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Client(#[from] HttpError),
    #[error("{origin}: {cause}")]
    Index { origin: String, cause: HttpError },
}

/// Why an address will not do.
#[derive(Clone, Copy, Debug, PartialEq, Error)]
pub enum AddressError {
    #[error("not an http:// or https:// address")]
    NotWeb,
    #[error("the address must end in the index's name, as in http://localhost:9200/papers")]
    NoIndexName,
}

/// Why a request brought no usable reply.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum HttpError {
    #[error("no answer in time")]
    Timeout,
    #[error("the connection failed: {0}")]
    Connection(String),
    #[error("the reply was too large")]
    TooLarge,
    #[error("it is busy; try again in {seconds} s")]
    Busy { seconds: u64 },
    /// The status, and the reason if the reply gave one.
    #[error("{0}")]
    Status(String),
}

/// Why one query has no count.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum QueryError {
    #[error("a query is one phrase or two")]
    PhraseCount,
    #[error("a phrase may have at most {LONGEST_PHRASE} characters")]
    LongPhrase,
    #[error("a phrase needs a letter or a digit")]
    EmptyPhrase,
    /// The source could not answer this query.
    #[error("{0}")]
    Failed(String),
    /// The source will answer no query for now: it refuses the key, its quota is spent, or it is silent or down.
    #[error("{0}")]
    Stopped(String),
    #[error("the proxy is stopping")]
    Shutdown,
}

/// Why no query has a count.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum CountError {
    #[error("there is no source called {id:?}; the sources are: {}", known.join(", "))]
    UnknownSource { id: String, known: Vec<String> },
    /// The source did not give its size.
    #[error(transparent)]
    NoSize(#[from] QueryError),
}

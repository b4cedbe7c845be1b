//! Page counts from search services: cached, paced, and served to the page over HTTP.
//!
//! A request passes through `access` (who may ask), `api` (the routes), `counter` (the `cache`, and
//! joining identical queries), `upstream` (pacing and retries) and a `service` (one contract each).

mod access;
mod api;
mod cache;
mod check;
mod config;
mod counter;
mod digest;
mod error;
mod http;
mod index;
mod keys;
mod query;
mod service;
mod settings;
mod upstream;

pub use access::Access;
pub use api::api;
pub use check::Check;
pub use config::Config;
pub use counter::{Counter, Counts, SourceInfo};
pub use error::{AddressError, CountError, Error, HttpError, QueryError};
pub use index::index;

//! The public API. Its types are its own, so that the crates below it stay free to change.

mod error;
mod options;
mod project;

pub use error::Error;
pub use options::{Format, Layout, Listing, Measure, Verdict};
pub use project::{Candidate, Project};

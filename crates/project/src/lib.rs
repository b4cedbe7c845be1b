//! What a user keeps and shares: projects, their file, and links.

mod counts;
mod document;
mod file;
mod gold;
mod link;
mod marks;
mod project;
mod review;
mod scope;

pub use counts::{Counts, counts_from_file, counts_to_file};
pub use document::{Document, Role};
pub use file::FileError;
pub use gold::GoldList;
pub use link::{Address, Column, Link, LinkError, ListOptions, ProjectId, View, Workspace};
pub use marks::{Mark, Marks};
pub use project::{Project, check_limits, from_file, to_file};
pub use review::{Entry, Review, Verdict};
pub use scope::Scope;

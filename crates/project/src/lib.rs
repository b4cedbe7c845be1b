//! What a user keeps and shares: projects, their file, and links.
//!
//! The types at this level are the working ones, and may change. Those in `stored` are frozen.

pub mod baseline;
mod concept;
mod counts;
mod document;
mod gold;
mod limits;
mod link;
mod marks;
mod pairing;
mod project;
mod recognise;
mod review;
mod scope;
mod settings;
mod stored;

pub use concept::{Concept, ConceptId, PartOfSpeech, Quotation, Term, TermKind, Usage, Verdict};
pub use counts::Counts;
pub use document::{Document, Role, SegmentPair, Translation, duplicates};
pub use gold::GoldList;
pub use limits::{LimitError, check_limits};
pub use link::{Address, Column, Link, LinkError, ListOptions, ProjectId, View, Workspace};
pub use marks::{Mark, Marks};
pub use pairing::pair_by_name;
pub use project::{Added, Project};
pub use recognise::{OwnFile, recognise, recognise_header};
pub use review::{Review, ReviewChanges};
pub use scope::Scope;
pub use settings::every_setting;
pub use stored::{
    FileError, counts_from_file, counts_to_file, document_from_stored, document_to_stored,
    from_file, to_file,
};

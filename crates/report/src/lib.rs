//! Writes a list of candidates, a glossary or an index as a file.
//!
//! ```
//! use termsift_project::{Concept, Term};
//! use termsift_report::{Format, Glossary, Report};
//!
//! let concept = Concept { terms: vec![Term::new("en", "rotor")], ..Concept::default() };
//! let glossary = Glossary { language: "en".into(), concepts: vec![concept], ..Glossary::default() };
//! let bytes = Format::Tbx2008.to_bytes(Report::Glossary(glossary))?;
//! assert!(String::from_utf8_lossy(&bytes).contains("<term>rotor</term>"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod delimited;
mod format;
pub mod glossary;
mod html;
mod index;
mod json;
mod list;
mod omegat;
mod table;
pub mod tbx;
mod text;
#[cfg(feature = "xlsx")]
mod xlsx;

pub use delimited::{Delimited, without_guard};
pub use format::{Format, Layout, Report};
pub use glossary::Glossary;
pub use index::{Index, IndexEntry, IndexPlace};
pub use json::write_json;
pub use list::{CountedForm, ListHeader, ListedTerm, OptionalColumns};
pub use table::Cell;
pub use text::one_line;

//! Finds the terms in a corpus, and keeps a reviewer's termbase.
//!
//! ```
//! use termsift::{Format, Layout, Listing, Project, Verdict};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("manual.txt");
//! std::fs::write(&path, "The rotor blade is bent. Two rotor blades are new.")?;
//!
//! let mut project = Project::new();
//! project.add_file(&path)?;
//! let candidates = project.candidates(&Listing::default())?;
//! assert_eq!((candidates[0].term.as_str(), candidates[0].frequency), ("rotor blade", 2));
//!
//! project.judge("rotor blades", Some(Verdict::Accepted))?;
//! let mut tbx = Vec::new();
//! project.export(&Listing::accepted(), Layout::Glossary, Format::Tbx2008, &mut tbx)?;
//! assert!(String::from_utf8(tbx)?.contains("<term>rotor blade</term>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Project`] names terms by their words, so there is no id that could go stale. Nothing here
//! uses the network.

#[cfg(feature = "built-in")]
#[deny(missing_docs)]
mod api;
mod bilingual;
mod decisions;
mod definition_rules;
mod export;
mod fetch;
#[cfg(feature = "formats")]
mod import;
mod intake;
#[doc(hidden)]
pub mod internal;
mod language;
mod list;
#[cfg(feature = "built-in")]
mod local;
mod reviewed;
mod rows;
mod session;
mod termbase;
mod text;
mod translations;

#[cfg(feature = "built-in")]
pub use api::{Candidate, Error, Format, Layout, Listing, Measure, Project, Verdict};

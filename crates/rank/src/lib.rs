//! Term candidates, unithood, termhood measures and their statistics.
//!
//! ```text
//! parsed documents → text → phrases → units → candidates → counts → scores
//! ```
//!
//! An [`Engine`] holds the inputs. [`Engine::analyse`] gives an [`Analysis`], which answers every
//! question about the results.

mod analysis;
mod candidates;
mod contrast;
mod corpus;
mod counts;
mod data_file;
mod document;
mod engine;
pub mod evaluate;
mod evidence;
mod facts;
pub mod learned;
mod lists;
mod math;
pub mod measures;
mod pages;
mod phrases;
mod settings;
mod statistics;
mod text;
pub mod unithood;
mod variants;
mod zipf;

pub use analysis::{Analysis, Budget, Candidate, DocumentsWith, Passage, Place};
pub use candidates::CandidateSet;
pub use contrast::{ContrastMode, ContrastTable};
pub use corpus::Corpus;
pub use counts::Both;
pub use data_file::DataError;
pub use document::{Document, Part, Size, Summary};
pub use engine::{Engine, RankError};
pub use evidence::Evidence;
pub use measures::{Explanation, Measure};
pub use pages::{Answer, CountSource, FetchedCounts, Query};
pub use settings::{
    LengthFactor, SettingError, SettingInfo, SettingKind, Settings, Smoothing, Weighting,
};
pub use statistics::{Column, PLOTTED, Spread, Statistics, mean_ranks, spearman};
pub use text::{Count, Form};
pub use zipf::{Basis, Law, RankGroup, ZipfFit};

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
mod ids;
mod language;
pub mod learned;
mod lists;
mod math;
pub mod measures;
mod omissions;
mod pages;
mod phrases;
mod settings;
mod statistics;
mod text;
pub mod unithood;
mod variants;
mod zipf;

pub use analysis::{Analysis, Budget, Candidate, DocumentsWith, FrequencyCut, Passage, Place};
pub use candidates::{CandidateSet, MAX_CANDIDATES, PartOfSpeech};
pub use contrast::{ContrastMode, ContrastTable, Mismatch, Origin};
pub use corpus::Corpus;
pub use counts::Both;
pub use data_file::DataError;
pub use document::{ParsedDocument, Part, Size, Summary};
pub use engine::{Engine, RankError};
pub use evidence::Evidence;
pub use ids::CandidateId;
pub use language::{Language, LanguageError};
pub use measures::{Explanation, Measure};
pub use omissions::{Omission, OmissionReason};
pub use pages::{Answer, CountSource, FetchedCounts, Query};
pub use settings::{
    LengthFactor, OfflineCounts, SettingError, SettingInfo, SettingKind, Settings, Smoothing,
    Weighting,
};
pub use statistics::{Column, PLOTTED, Spread, Statistics, mean_ranks, spearman};
pub use text::{Count, Form, plain};
pub use zipf::{Basis, Law, RankGroup, ZipfFit};

//! What the page teaches, worked out on any corpus.
//!
//! ```text
//! analysis → examples → facts, problems → lessons, worksheet, quiz
//! ```
//!
//! A [`Course`] sets lessons and problems on one analysis. [`compare`] gives the data of the plots.

pub mod compare;
mod course;
pub mod decision;
mod examples;
mod facts;
pub mod glossary;
pub mod lessons;
pub mod notation;
pub mod numbers;
pub mod papers;
pub mod problem;
pub mod prose;
pub mod quiz;
pub mod route;
pub mod sandbox;
pub mod sentences;

pub use course::Course;

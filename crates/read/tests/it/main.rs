//! Reads the files that `fixtures/make.sh` made with real programs, and small ones written here.

#![cfg(feature = "formats")]

mod archives;
mod damage;
mod lists;
mod markup;
mod real_files;
mod same_terms;
mod support;
mod tables;
mod text_cases;
mod write;

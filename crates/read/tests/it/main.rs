//! Reads the files that `fixtures/make.sh` made with real programs, and small ones written here.

#![cfg(feature = "formats")]

mod aligned;
mod archives;
mod damage;
mod file_cases;
mod html;
mod languages;
mod lists;
mod markup;
mod office;
mod pdf;
mod real_files;
mod same_terms;
mod support;
mod tables;
mod text_cases;
mod write;

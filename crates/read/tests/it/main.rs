//! Reads the files that `fixtures/make.sh` made with real programs.

#![cfg(feature = "formats")]

mod lists;
mod real_files;

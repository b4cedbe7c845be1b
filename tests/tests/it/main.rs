//! The built page, used as people use it. The library's docs say what must be built first.

mod accessibility;
mod arithmetic;
mod bad_files;
mod common;
mod counts;
mod evaluate;
mod first_version;
mod learn;
mod offline;
mod rankings;
mod review;
mod settings;
mod term;
mod unithood;

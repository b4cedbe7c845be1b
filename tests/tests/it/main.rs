//! The built page, used as people use it. The library's docs say what must be built first.

mod bad_files;
mod common;
mod rankings;
mod arithmetic;
mod settings;
mod term;
mod counts;
mod evaluate;
mod review;
mod unithood;
mod accessibility;

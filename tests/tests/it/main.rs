//! The built page, used as people use it. The library's docs say what must be built first.

mod accessibility;
mod arithmetic;
mod bad_files;
mod common;
mod counts;
mod drops;
mod evaluate;
mod first_screen;
mod first_version;
mod history;
mod languages;
mod learn;
mod offline;
mod random_walk;
mod rankings;
mod review;
mod settings;
mod term;
mod unithood;
mod workers;

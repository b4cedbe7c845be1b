//! The built page, used as people use it. The library's docs say what must be built first.

mod accessibility;
mod arithmetic;
mod bad_files;
mod bilingual;
mod common;
mod counts;
mod drops;
mod evaluate;
mod first_screen;
mod history;
mod languages;
mod learn;
mod offline;
mod random_walk;
mod rankings;
mod review;
mod settings;
mod stored_formats;
mod term;
mod termbase;
mod unithood;
mod workers;

//! Work that needs no corpus, so that any worker of the right kind can do it and be thrown away.

pub mod file;
pub mod office;
pub mod parser;

//! Terms in their documents.

pub(crate) mod concordance;
mod contexts;
mod definitions;
pub(crate) mod reading;
mod sentence;

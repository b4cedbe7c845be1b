//! Terms in their documents.

pub(crate) mod concordance;

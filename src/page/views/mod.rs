//! A folder for each view or panel.

pub(crate) mod corpus;
pub(crate) mod evaluate;
pub(crate) mod glossary;
pub(crate) mod learn;
pub(crate) mod models;
pub(crate) mod rankings;
pub(crate) mod read;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod term;
pub(crate) mod unithood;

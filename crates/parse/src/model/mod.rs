//! The linear classifiers that tag, attach and label, and the features that they see.

pub(crate) mod arc_features;
pub(crate) mod arcs;
pub(crate) mod equations;
mod family;
pub(crate) mod fixed;
pub(crate) mod noun_pairs;
pub(crate) mod relations;
pub(crate) mod table;
pub(crate) mod tags;
pub(crate) mod word;

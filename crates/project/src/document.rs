//! A document of a project, as text that has been read from its file.

use serde::{Deserialize, Serialize};

/// Which corpus a document belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Domain,
    Contrast,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// No other document of its role has it.
    pub name: String,
    pub role: Role,
    pub text: String,
    /// The text is CoNLL-U, and skips the parser.
    pub parsed: bool,
    /// What the reader had to say about it.
    pub warnings: Vec<String>,
    /// The stretches between white space, which the limit counts.
    pub words: usize,
    /// Equal for documents with the same wording.
    pub fingerprint: String,
}

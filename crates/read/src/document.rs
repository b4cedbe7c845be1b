//! What goes into reading, and what comes out.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The text of a file, or of one row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// The file's name, as in `manual.pdf`, `pack.zip/manual.pdf` or `tickets.csv, row 7`.
    pub name: String,
    /// In NFC. Lines end in `\n`. Blank lines part paragraphs, headings, list items and cells.
    pub text: String,
    pub kind: Kind,
    /// Sentences for the user, which do not repeat the name.
    pub warnings: Vec<String>,
}

/// Whether a text still has to be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Prose,
    Conllu,
}

/// A file that gave no document. It displays as `name: cause`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub name: String,
    /// For the user: what is wrong and, where there is one, the remedy.
    pub cause: String,
    /// When not empty, the file is a table that will read once [`Options::text_column`] is one of these.
    pub columns: Vec<String>,
}

impl Failure {
    pub fn new(name: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { name: name.into(), cause: cause.into(), columns: Vec::new() }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.cause)
    }
}

impl std::error::Error for Failure {}

/// The user's choices about reading.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The column of a table that holds the text: its heading in any letter case, or its number from 1.
    /// Without one, the evident column is taken.
    pub text_column: Option<String>,
}

/// A file from inside an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The archive's name, a slash, and the path inside it.
    pub name: String,
    pub bytes: Vec<u8>,
}

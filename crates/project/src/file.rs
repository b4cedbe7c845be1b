//! The files that Termsift saves: JSON, with the format's name and version around the content.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("it is not a Termsift {0}")]
    Foreign(&'static str),
    #[error(
        "a later Termsift saved it (format version {found}; this one reads up to {known}). Update Termsift to open it"
    )]
    FromLaterRelease { found: u64, known: u64 },
    #[error("it is damaged or cut short ({0})")]
    Damaged(String),
    #[error("{0}")]
    TooLarge(String),
}

pub(crate) struct Format {
    pub name: &'static str,
    pub version: u64,
    /// What to call such a file in a message.
    pub holds: &'static str,
}

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: String,
    version: u64,
    content: Option<T>,
}

impl Format {
    pub(crate) fn write(&self, content: &impl Serialize) -> String {
        let file = File { format: self.name.into(), version: self.version, content: Some(content) };
        serde_json::to_string(&file).expect("the content is plain data with text keys")
    }

    pub(crate) fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, FileError> {
        let damaged = |error: serde_json::Error| FileError::Damaged(error.to_string());
        // The version is read alone first: later content may not fit today's types.
        let found = match serde_json::from_str::<File<IgnoredAny>>(text) {
            Ok(head) if head.format == self.name => head.version,
            Err(error) if text.contains(self.name) => return Err(damaged(error)),
            _ => return Err(FileError::Foreign(self.holds)),
        };
        if found > self.version {
            return Err(FileError::FromLaterRelease { found, known: self.version });
        }
        serde_json::from_str::<File<T>>(text)
            .map_err(damaged)?
            .content
            .ok_or_else(|| FileError::Damaged("it has no content".into()))
    }
}

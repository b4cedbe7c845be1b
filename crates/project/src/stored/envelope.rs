//! JSON, with the format's name and version around the content.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use termsift_rank::SettingError;

use crate::LimitError;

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
    #[error(transparent)]
    TooLarge(#[from] LimitError),
}

impl From<serde_json::Error> for FileError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<SettingError> for FileError {
    fn from(error: SettingError) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub(super) struct Format {
    pub name: &'static str,
    /// The one that is written.
    pub version: u64,
    /// What to call such a file in a message.
    pub holds: &'static str,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    content: T,
}

/// Read alone first, since it says which types the content has.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

impl Format {
    pub(super) fn write(&self, content: &impl Serialize) -> String {
        let envelope = Envelope { format: self.name.into(), version: self.version, content };
        serde_json::to_string(&envelope).expect("the content is plain data with text keys")
    }

    pub(super) fn version_of(&self, text: &str) -> Result<u64, FileError> {
        let found = match parse::<Label>(text) {
            Ok(label) if label.format.as_deref() == Some(self.name) => label.version,
            Err(error) if text.contains(self.name) => return Err(error),
            _ => return Err(FileError::Foreign(self.holds)),
        };
        match found {
            None | Some(0) => Err(FileError::Damaged("it has no version".into())),
            Some(found) if found <= self.version => Ok(found),
            Some(found) => Err(FileError::FromLaterRelease { found, known: self.version }),
        }
    }
}

pub(super) fn content<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    Ok(parse::<Envelope<T>>(text)?.content)
}

/// An editor may have put a byte-order mark in front.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

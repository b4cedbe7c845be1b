//! The project file: JSON, with the format's name and version first.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Project, check_limits};

const FORMAT: &str = "termsift-project";
const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum FileError {
    NotAProject,
    FromLaterRelease { version: u64 },
    Damaged(String),
    TooLarge(String),
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAProject => write!(f, "it is not a Termsift project"),
            Self::FromLaterRelease { version } => write!(
                f,
                "a later Termsift saved it (format version {version}; this one reads up to {VERSION}). Update Termsift to open it"
            ),
            Self::Damaged(cause) => write!(f, "the project is damaged or cut short ({cause})"),
            Self::TooLarge(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for FileError {}

#[derive(Serialize, Deserialize)]
struct File<P> {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
    project: Option<P>,
}

pub fn to_file(project: &Project) -> String {
    let file = File { format: FORMAT.into(), version: VERSION, project: Some(project) };
    serde_json::to_string(&file).expect("a project is plain data with text keys")
}

pub fn from_file(text: &str) -> Result<Project, FileError> {
    let damaged = |error: serde_json::Error| FileError::Damaged(error.to_string());
    // The version is read alone first: a later project may not fit today's types.
    let head = match serde_json::from_str::<File<serde::de::IgnoredAny>>(text) {
        Ok(head) if head.format == FORMAT => head,
        Err(error) if text.contains(FORMAT) => return Err(damaged(error)),
        _ => return Err(FileError::NotAProject),
    };
    if head.version > VERSION {
        return Err(FileError::FromLaterRelease { version: head.version });
    }
    let project = serde_json::from_str::<File<Project>>(text).map_err(damaged)?.project;
    let project = project.ok_or_else(|| FileError::Damaged("it holds no project".into()))?;
    if project.repeats_a_name() {
        return Err(FileError::Damaged("two documents have one name".into()));
    }
    let words = project.documents.iter().fold(0usize, |sum, document| sum.saturating_add(document.words));
    check_limits(project.documents.len(), words).map_err(FileError::TooLarge)?;
    Ok(project)
}

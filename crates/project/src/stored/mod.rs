//! The files that Termsift saves, and the records in the browser's storage.
//!
//! Each version has types of its own, which never change. An old file is read with its version's
//! types, and migrated a version at a time.

mod envelope;
mod migrate;
mod v1;
mod v2;
mod working;

use std::collections::HashSet;

use termsift_rank::FetchedCounts;

use crate::{ConceptId, Document, Project, check_limits};
pub use envelope::FileError;
use envelope::Format;

const PROJECT: Format = Format { name: "termsift-project", version: 2, holds: "project" };
const COUNTS: Format = Format { name: "termsift-counts", version: 1, holds: "file of page counts" };
const DOCUMENT: Format = Format { name: "termsift-document", version: 2, holds: "document" };

pub fn to_file(project: &Project) -> String {
    PROJECT.write(&v2::Project::from(project))
}

pub fn from_file(text: &str) -> Result<Project, FileError> {
    let stored: v2::Project = match PROJECT.version_of(text)? {
        1 => envelope::content::<v1::Project>(text)?.into(),
        _ => envelope::content(text)?,
    };
    let ids: HashSet<u32> = stored.concepts.iter().map(|concept| concept.id).collect();
    require(ids.len() == stored.concepts.len(), "two concepts have one id")?;
    require(ids.iter().all(|&id| id < 2 * ConceptId::LIMIT), "a concept's id is too large")?;
    let is_named = |concept: &v2::Concept| {
        !concept.terms.is_empty() && concept.terms.iter().all(|term| !term.forms.is_empty())
    };
    require(stored.concepts.iter().all(is_named), "a concept has no term")?;

    let project = Project::try_from(stored)?;
    let names: HashSet<_> = project.documents.iter().map(|one| (one.role, &one.name)).collect();
    require(names.len() == project.documents.len(), "two documents have one name")?;
    project.documents.iter().try_for_each(|document| check(document))?;
    check_limits(project.documents.len(), project.words())?;
    Ok(project)
}

pub fn counts_to_file(counts: &FetchedCounts) -> String {
    COUNTS.write(&v1::SourceCounts::from(counts))
}

pub fn counts_from_file(text: &str) -> Result<FetchedCounts, FileError> {
    COUNTS.version_of(text)?;
    Ok(envelope::content::<v1::SourceCounts>(text)?.into())
}

/// For a store that keeps the documents apart from the rest of their project.
pub fn document_to_stored(document: &Document) -> String {
    DOCUMENT.write(&v2::Document::from(document))
}

pub fn document_from_stored(text: &str) -> Result<Document, FileError> {
    let stored: v2::Document = match DOCUMENT.version_of(text) {
        // Version 1 put nothing around a document.
        Err(FileError::Foreign(_)) => serde_json::from_str::<v1::Document>(text)?.into(),
        version => version.and_then(|_| envelope::content(text))?,
    };
    let document = stored.into();
    check(&document).map(|()| document)
}

fn check(document: &Document) -> Result<(), FileError> {
    require(document.is_sound(), &format!("an offset lies outside {}", document.name))
}

fn require(holds: bool, otherwise: &str) -> Result<(), FileError> {
    if holds { Ok(()) } else { Err(FileError::Damaged(otherwise.into())) }
}

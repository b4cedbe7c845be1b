//! What the user hands the page, and what the page has to ask about it.

use termsift_app::jobs::file::InputFile;
use termsift_project::{Document, ProjectId, Role};
use termsift_rank::Settings;
use termsift_read::ReadOptions;

/// Something to be read or opened, in its turn.
#[derive(Clone, PartialEq)]
pub(crate) enum Delivery {
    Files {
        files: Vec<InputFile>,
        purpose: Purpose,
        options: ReadOptions,
    },
    /// A project to open: with no id, the one used last. The settings are those of a link.
    Project {
        id: Option<ProjectId>,
        settings: Option<Settings>,
    },
    /// A project to delete, once every change of it has been stored.
    Discard(ProjectId),
}

/// What files were handed over as. A project or a file of counts is known by its content anywhere.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Corpus(Role),
    /// Of the documents that the project has.
    Translations,
    Project,
    GoldList,
    /// Concepts to go on with.
    Termbase,
    Counts,
}

pub(crate) enum Question {
    /// Does this folder join the open project, or start one?
    Folder(Vec<Document>),
    /// Which two of this file's languages?
    Languages { file: InputFile, codes: Vec<String> },
    /// Which document does each of these translate?
    Originals(Vec<Document>),
}

impl Delivery {
    pub(crate) fn files(files: Vec<InputFile>, purpose: Purpose) -> Self {
        Self::Files { files, purpose, options: ReadOptions::default() }
    }

    pub(crate) fn project(id: ProjectId) -> Self {
        Self::Project { id: Some(id), settings: None }
    }

    pub(crate) fn needs_storage(&self) -> bool {
        !matches!(self, Self::Files { .. })
    }

    pub(crate) fn is_project(&self) -> bool {
        matches!(self, Self::Project { .. })
    }
}

impl Question {
    /// Those that wait for the answer.
    pub(crate) fn documents(&self) -> &[Document] {
        match self {
            Self::Folder(documents) | Self::Originals(documents) => documents,
            Self::Languages { .. } => &[],
        }
    }
}

//! What the page has to tell the user.

use termsift_app::jobs::file::InputFile;
use termsift_project::{Document, ProjectId};
use termsift_rank::Settings;
use termsift_read::Failure;

use super::{Open, Purpose, Same};

/// An error or a warning, which stays until it is dismissed.
#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub is_error: bool,
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// What was just done.
pub(crate) struct Outcome {
    pub text: String,
    pub remedies: Vec<Remedy>,
}

/// What a notice or an outcome offers to do.
#[derive(Clone, PartialEq)]
pub(crate) enum Remedy {
    /// Read a table again, with one of these columns as its text.
    ChooseColumn {
        file: InputFile,
        purpose: Purpose,
        columns: Vec<String>,
    },
    /// Analyse the project again.
    Retry,
    /// Save the project as a file.
    SaveFile,
    /// Give the project the settings of a link.
    UseSettings(Settings),
    /// Find a place for documents in another language than the project's.
    PlaceForeign(Same<Vec<Document>>),
    Undo,
    Redo,
    /// Undo the reading of a gold list, and read its file as a document.
    ReadAsDocument(InputFile),
    /// Undo the start of the open project: go back to the one before, and forget this one.
    GoBack(ProjectId),
    /// Undo the deletion of this project.
    Restore(Open),
}

/// With a full stop, which an error leaves to whoever shows it.
fn sentence(text: impl ToString) -> String {
    format!("{}.", text.to_string().trim_end_matches('.'))
}

impl Notice {
    pub(crate) fn error(text: impl ToString) -> Self {
        Self { is_error: true, text: sentence(text), remedy: None }
    }

    pub(crate) fn warning(text: impl ToString) -> Self {
        Self { is_error: false, text: sentence(text), remedy: None }
    }

    pub(crate) fn offering(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

impl Outcome {
    pub(crate) fn new(
        text: impl ToString,
        remedies: impl IntoIterator<Item = Remedy>,
    ) -> Same<Self> {
        Same::new(Self { text: sentence(text), remedies: remedies.into_iter().collect() })
    }
}

/// A file that gave no document.
pub(crate) struct Unread {
    pub failure: Failure,
    /// Kept where another try may help.
    pub file: Option<InputFile>,
}

impl Unread {
    pub(crate) fn notice(self, purpose: Purpose) -> Notice {
        let (notice, columns) = (Notice::error(&self.failure), self.failure.columns().to_vec());
        match self.file.filter(|_| !columns.is_empty()) {
            Some(file) => notice.offering(Remedy::ChooseColumn { file, purpose, columns }),
            None => notice,
        }
    }
}

/// How far a long job has come.
#[derive(Clone, PartialEq)]
pub(crate) struct Progress {
    pub label: String,
    /// Unknown for a job that cannot tell.
    pub percent: Option<u8>,
}

impl Progress {
    pub(crate) fn new(label: impl Into<String>, done: usize, total: usize) -> Self {
        Self {
            label: label.into(),
            percent: (100 * done as u64).checked_div(total as u64).map(|percent| percent as u8),
        }
    }

    pub(crate) fn unmeasured(label: impl Into<String>) -> Self {
        Self::new(label, 0, 0)
    }
}

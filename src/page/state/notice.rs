//! What the page has to tell the user.

use termsift_app::jobs::file::InputFile;
use termsift_project::Role;
use termsift_rank::Settings;
use termsift_read::Failure;

#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub is_error: bool,
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// What a notice offers to do about its cause.
#[derive(Clone, PartialEq)]
pub(crate) enum Remedy {
    /// Read a table again, with one of these columns as its text.
    ChooseColumn { file: InputFile, role: Role, columns: Vec<String> },
    /// Analyse the project again.
    Retry,
    /// Save the project as a file.
    SaveFile,
    /// Give the project the settings of a link.
    UseSettings(Settings),
}

impl Notice {
    pub(crate) fn error(text: impl Into<String>) -> Self {
        Self { is_error: true, text: text.into(), remedy: None }
    }

    pub(crate) fn warning(text: impl Into<String>) -> Self {
        Self { is_error: false, text: text.into(), remedy: None }
    }

    pub(crate) fn offering(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// A file that gave no document.
pub(crate) struct Unread {
    pub failure: Failure,
    /// Kept where another try may help.
    pub file: Option<InputFile>,
}

impl Unread {
    pub(crate) fn notice(self, role: Role) -> Notice {
        let notice = Notice::error(format!("{}.", self.failure.to_string().trim_end_matches('.')));
        match self.file.filter(|_| !self.failure.columns().is_empty()) {
            Some(file) => notice.offering(Remedy::ChooseColumn {
                file,
                role,
                columns: self.failure.columns().into(),
            }),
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

//! Files to documents and lists: each goes to the worker that can read it, and fails alone.

use std::collections::VecDeque;

use futures::{StreamExt, stream};
use termsift_app::jobs::file::InputFile;
use termsift_app::jobs::office::{Read, ReadDocument, ReadList, Unpack};
use termsift_project::{Document, LimitError, OwnFile, Role, check_limits};
use termsift_read::{Failure, Handling, ReadOptions, handling, is_archive, is_plain};

use super::office::{OfficeError, OfficeWorker};
use super::pool;
use crate::browser::fetch::own_kind;
use crate::state::{Progress, Unread};

/// What came of reading some files.
#[derive(Default)]
pub(crate) struct Intake {
    pub documents: Vec<Document>,
    /// Aligned files in more than two languages, with those languages and the side that was read.
    pub multilingual: Vec<(InputFile, Vec<String>, Document)>,
    pub unread: Vec<Unread>,
    /// Files in a folder that are no documents, such as images.
    pub left_out: Vec<String>,
    words: usize,
}

impl Intake {
    /// Fails as soon as the documents are past a limit.
    fn take(
        &mut self,
        result: Result<Document, Failure>,
        file: Option<&InputFile>,
    ) -> Result<(), LimitError> {
        match result {
            Ok(document) => {
                self.words += document.words;
                self.documents.push(document);
            }
            Err(failure) => self.unread.push(Unread { failure, file: file.cloned() }),
        }
        check_limits(self.documents.len(), self.words)
    }

    /// For a caller that has nobody to ask, and takes one side of a file in many languages.
    pub(super) fn into_documents(self) -> Vec<Document> {
        let sides = self.multilingual.into_iter().map(|(_, _, document)| document);
        self.documents.into_iter().chain(sides).collect()
    }
}

fn failure(file: &InputFile, error: OfficeError) -> Failure {
    Failure::new(&file.path, error.to_string())
}

pub(super) async fn read_files(
    files: &[InputFile],
    role: Role,
    options: &ReadOptions,
    report: &dyn Fn(Progress),
) -> Result<Intake, LimitError> {
    let mut intake = Intake::default();
    let mut wanted = Vec::new();
    for file in files {
        // The user chose the first part of the path, so only what lies below it can be litter.
        match file.path.split_once('/').map_or(Handling::Read, |(_, below)| handling(below)) {
            Handling::Read => wanted.push(file.clone()),
            Handling::Unsupported => intake.left_out.push(file.path.clone()),
            Handling::Skip => {}
        }
    }
    check_limits(wanted.len(), 0)?;
    let total = wanted.len();
    let (plain, others): (Vec<_>, Vec<_>) =
        wanted.into_iter().partition(|file| is_plain(&file.path));

    let mut results = stream::iter(plain)
        .map(|file| pool::read_plain(file, role))
        .buffered(2 * pool::size())
        .enumerate();
    while let Some((done, result)) = results.next().await {
        report(Progress::new("Reading the files", done, total));
        intake.take(result, None)?;
    }

    let (mut queue, mut office) = (VecDeque::from(others), OfficeWorker::default());
    let mut done = total - queue.len();
    while let Some(file) = queue.pop_front() {
        report(Progress::new(format!("Reading {}", file.path), done, done + queue.len() + 1));
        let size = file.blob.size();
        if is_archive(&file.path) {
            let members = office.ask(&Unpack(file.clone()), size).await;
            for member in members.unwrap_or_else(|error| vec![Err(failure(&file, error))]) {
                match member {
                    Ok(member) => queue.push_back(member),
                    Err(failure) => intake.take(Err(failure), None)?,
                }
            }
        } else {
            let results = office.ask(&Read(file.clone(), role, options.clone()), size).await;
            for result in results.unwrap_or_else(|error| vec![Err(failure(&file, error))]) {
                match result {
                    Ok(ReadDocument { document, languages }) if !languages.is_empty() => {
                        intake.multilingual.push((file.clone(), languages, document))
                    }
                    result => intake.take(result.map(|read| read.document), Some(&file))?,
                }
            }
        }
        done += 1;
    }
    Ok(intake)
}

/// A gold list, a stop list or a list of known terms. Of a termbase it takes `language`'s terms.
pub(crate) async fn read_list(file: &InputFile, language: &str) -> Result<Vec<String>, Failure> {
    let own = own_kind(file).await;
    if let Some(own @ (OwnFile::Project | OwnFile::Counts)) = own {
        let cause = format!("it is {}, not a list of terms", own.description());
        return Err(Failure::new(&file.path, cause));
    }
    if is_plain(&file.path) && own != Some(OwnFile::Termbase) {
        return pool::read_plain_list(file.clone(), language).await;
    }
    let query = ReadList(file.clone(), language.into());
    OfficeWorker::default()
        .ask(&query, file.blob.size())
        .await
        .map_err(|error| failure(file, error))?
}

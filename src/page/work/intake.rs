//! Files to documents: each goes to the worker that can read it, and fails alone.

use std::collections::VecDeque;

use futures::{StreamExt, stream};
use termsift_app::jobs::file::InputFile;
use termsift_app::jobs::office::{Read, Unpack};
use termsift_project::{Document, Role, check_limits};
use termsift_read::{Failure, Handling, ReadOptions, handling, is_archive, is_plain};

use super::office::OfficeDesk;
use super::pool;
use crate::state::{Progress, Unread};

#[derive(Default)]
pub(crate) struct Haul {
    pub documents: Vec<Document>,
    pub unread: Vec<Unread>,
    /// Files in a folder that are no documents, such as images.
    pub left_out: Vec<String>,
    words: usize,
}

impl Haul {
    /// Fails as soon as the documents are past a limit.
    fn take(
        &mut self,
        result: Result<Document, Failure>,
        file: Option<&InputFile>,
    ) -> Result<(), String> {
        match result {
            Ok(document) => {
                self.words += document.words;
                self.documents.push(document);
            }
            Err(failure) => self.unread.push(Unread { failure, file: file.cloned() }),
        }
        check_limits(self.documents.len(), self.words).map_err(|error| error.to_string())
    }
}

pub(crate) async fn read_files(
    files: &[InputFile],
    role: Role,
    options: &ReadOptions,
    report: &dyn Fn(Progress),
) -> Result<Haul, String> {
    let mut haul = Haul::default();
    let mut wanted = Vec::new();
    for file in files {
        // The user chose the first part of the path, so only what lies below it can be litter.
        match file.path.split_once('/').map_or(Handling::Read, |(_, below)| handling(below)) {
            Handling::Read => wanted.push(file.clone()),
            Handling::Unsupported => haul.left_out.push(file.path.clone()),
            Handling::Skip => {}
        }
    }
    check_limits(wanted.len(), 0).map_err(|error| error.to_string())?;
    let total = wanted.len();
    let (plain, others): (Vec<_>, Vec<_>) =
        wanted.into_iter().partition(|file| is_plain(&file.path));

    let mut results = stream::iter(plain)
        .map(|file| pool::read_plain(file, role))
        .buffered(2 * pool::size())
        .enumerate();
    while let Some((done, result)) = results.next().await {
        report(Progress::new("Reading the files", done, total));
        haul.take(result, None)?;
    }

    let (mut queue, mut desk) = (VecDeque::from(others), OfficeDesk::default());
    let mut done = total - queue.len();
    while let Some(file) = queue.pop_front() {
        report(Progress::new(format!("Reading {}", file.path), done, done + queue.len() + 1));
        let failed = |cause| Failure::new(&file.path, cause);
        if is_archive(&file.path) {
            let members = desk.ask(&Unpack(file.clone()), file.blob.size()).await;
            for member in members.unwrap_or_else(|cause| vec![Err(failed(cause))]) {
                match member {
                    Ok(member) => queue.push_back(member),
                    Err(failure) => haul.take(Err(failure), None)?,
                }
            }
        } else {
            let results =
                desk.ask(&Read(file.clone(), role, options.clone()), file.blob.size()).await;
            for result in results.unwrap_or_else(|cause| vec![Err(failed(cause))]) {
                haul.take(result, Some(&file))?;
            }
        }
        done += 1;
    }
    Ok(haul)
}

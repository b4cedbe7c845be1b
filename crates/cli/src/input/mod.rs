//! From paths to documents. What goes wrong with one file is said, and the rest still load.

mod files;
pub(crate) mod isolated;

pub(crate) use files::identity;

use crate::console::{Progress, count, warn};
use crate::exit::Exit;
use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use termsift_read::limits::{MAX_DOCUMENTS, MAX_WORDS, count_words};
use termsift_read::{
    Cause, ExtractedText, Failure, Handling, ReadOptions, TextKind, handling, is_archive, is_plain,
    read_plain, unpack,
};

/// How the tables of `rank`, `units` and `evaluate` begin.
const RESULT_HEADINGS: [&[&str]; 3] = [&["rank", "term"], &["a", "x", "b"], &["measure", "f1"]];
/// More would bury the other warnings.
const MOST_DUPLICATES_NAMED: usize = 10;

/// How files are read.
#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct Reading {
    /// The column of a table that holds the text: its heading, or its number from 1
    #[arg(long, value_name = "COLUMN")]
    text_column: Option<String>,
    /// Give up on a file that takes longer than this to read
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    read_timeout: u32,
    /// Stop with exit code 3 if any file or page count cannot be had
    #[arg(long)]
    pub(crate) strict: bool,
}

impl Reading {
    /// The documents in `paths`, in an order that does not depend on theirs.
    /// `own` files (lists, the output) are not documents when they lie in one of the folders.
    pub(crate) fn documents(&self, paths: &[PathBuf], own: &[&Path]) -> Result<Vec<ExtractedText>> {
        let (files, mut failures) = files::find(paths, own)?;
        ensure!(!files.is_empty() || !failures.is_empty(), "found no document to read");
        let (progress, totals) = (Progress::new("Reading", files.len()), Totals::default());
        let read = files.par_iter().map(|path| {
            let documents = self.file(path, &totals);
            progress.advance(1);
            documents
        });
        let read: Vec<_> = read.collect::<Result<_>>()?;
        drop(progress);

        let mut documents = Vec::new();
        for outcome in read.into_iter().flatten() {
            match outcome {
                Ok(document) => documents.push(document),
                Err(failure) => failures.push(failure),
            }
        }
        warn_about(&documents);
        self.tolerate(&failures, documents.len())?;
        Ok(documents)
    }

    /// Whether a file that lies in an input folder is one of its documents, and no earlier result.
    pub(crate) fn is_document(&self, path: &Path) -> bool {
        let is_result = files::bytes(path).is_ok_and(|bytes| {
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
            let words = start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let words: Vec<&str> = words.collect();
            RESULT_HEADINGS.iter().any(|headings| words.starts_with(headings))
        });
        let has_text = |read: Vec<_>| read.iter().any(Result::is_ok);
        handling(&path.file_name().unwrap_or_default().to_string_lossy()) == Handling::Read
            && !is_result
            && self.file(path, &Totals::default()).map_or(true, has_text)
    }

    /// Reports the files that were left out, and decides whether to go on with those `left`.
    pub(crate) fn tolerate(&self, failures: &[Failure], left: usize) -> Result<()> {
        for failure in failures {
            let remedy = if failure.columns().is_empty() { "" } else { " (use --text-column)" };
            warn(format_args!("{failure}{remedy}"));
        }
        // Empty files have an answer, the empty list; damaged ones have none.
        let all_empty = failures.iter().all(|failure| failure.cause == Cause::Empty);
        ensure!(left > 0 || all_empty, "there is no document that could be read");
        if self.strict && !failures.is_empty() {
            bail!(Exit::Incomplete(format!("{} could not be read", count(failures.len(), "file"))));
        }
        Ok(())
    }

    fn file(&self, path: &Path, totals: &Totals) -> Result<Vec<Result<ExtractedText, Failure>>> {
        let name = files::name(path);
        let bytes = match files::bytes(path) {
            Ok(bytes) => bytes,
            Err(failure) => return Ok(vec![Err(failure)]),
        };
        if !is_archive(&name) {
            return totals.add(self.content(&name, &bytes));
        }
        let members = unpack(&name, &bytes).into_par_iter().map(|member| match member {
            Ok(member) => totals.add(self.content(&member.name, &member.bytes)),
            Err(failure) => Ok(vec![Err(failure)]),
        });
        Ok(members.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn content(&self, name: &str, bytes: &[u8]) -> Vec<Result<ExtractedText, Failure>> {
        if bytes.trim_ascii().is_empty() {
            return vec![Err(Failure::new(name, Cause::Empty))];
        }
        if is_plain(name) {
            return vec![read_plain(name, bytes)];
        }
        let options =
            ReadOptions { text_column: self.text_column.clone(), ..ReadOptions::default() };
        isolated::read(name, bytes, &options, Duration::from_secs(self.read_timeout.into()))
    }
}

/// The terms of a stop list, a list of known terms or a gold list; none for a blank file.
pub(crate) fn list(path: &Path) -> Result<Vec<String>> {
    let (name, bytes) = (files::name(path), files::bytes(path)?);
    if bytes.trim_ascii().is_empty() {
        warn(Failure::new(name, Cause::Empty));
        return Ok(Vec::new());
    }
    Ok(termsift_read::read_list(&name, &bytes, None)?)
}

/// Counts as files arrive, so that a corpus past a limit is refused before the rest is read.
#[derive(Default)]
struct Totals {
    documents: AtomicUsize,
    words: AtomicUsize,
}

impl Totals {
    fn add(
        &self,
        read: Vec<Result<ExtractedText, Failure>>,
    ) -> Result<Vec<Result<ExtractedText, Failure>>> {
        for document in read.iter().flatten() {
            ensure!(
                self.documents.fetch_add(1, Relaxed) < MAX_DOCUMENTS,
                files::too_many_documents()
            );
            let words = match document.kind {
                TextKind::Prose => count_words(&document.text),
                TextKind::Conllu => {
                    document.text.lines().filter(|line| line.starts_with(char::is_numeric)).count()
                }
            };
            ensure!(
                self.words.fetch_add(words, Relaxed) + words <= MAX_WORDS,
                "the documents hold more than {MAX_WORDS} words, which is the limit; take fewer"
            );
        }
        Ok(read)
    }
}

fn warn_about(documents: &[ExtractedText]) {
    for document in documents {
        document
            .warnings
            .iter()
            .for_each(|warning| warn(format_args!("{}: {warning}", document.name)));
    }
    let prints: Vec<u64> =
        documents.par_iter().map(|document| termsift_read::fingerprint(&document.text)).collect();
    let duplicates = termsift_read::duplicates(prints);
    for &(copy, original) in duplicates.iter().take(MOST_DUPLICATES_NAMED) {
        let (copy, original) = (&documents[copy].name, &documents[original].name);
        warn(format_args!("{copy}: it is a duplicate of {original}, so its terms count twice"));
    }
    if duplicates.len() > MOST_DUPLICATES_NAMED {
        warn(format_args!("{} are duplicates in all", count(duplicates.len(), "document")));
    }
}

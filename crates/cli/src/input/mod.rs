//! From paths to documents. What goes wrong with one file is said, and the rest still load.

mod files;
pub(crate) mod isolated;

pub(crate) use files::{check_exist, identity};

use crate::console::{Progress, count, warn};
use crate::exit::Exit;
use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use termsift::internal::{admit, read_termbase, read_terms, refuse_own_file};
use termsift_project::{
    Concept, Document, LimitError, OwnFile, Project, Role, check_limits, recognise,
};
use termsift_read::limits::{MAX_DOCUMENTS, MAX_WORDS};
use termsift_read::{
    Cause, ExtractedText, Failure, Handling, ReadOptions, Unpaired, decode_text, handling,
    is_archive, is_plain, read_plain, unpack,
};

/// More would bury the other warnings.
const MOST_DUPLICATES_NAMED: usize = 10;

type Outcomes = Vec<Result<Document, Failure>>;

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
    /// Set when each file must hold both sides of a translation.
    #[arg(skip)]
    pub(crate) both_sides: Option<BothSides>,
}

pub(crate) struct BothSides {
    pub target: Option<String>,
}

impl Reading {
    /// The documents in `paths`, in an order that does not depend on theirs.
    /// `own` files (lists, the output) are not documents when they lie in one of the folders.
    pub(crate) fn documents(
        &self,
        paths: &[PathBuf],
        own: &[&Path],
        role: Role,
        language: Option<&str>,
    ) -> Result<Vec<Document>> {
        let (files, mut failures) = files::find(paths, own)?;
        ensure!(!files.is_empty() || !failures.is_empty(), "found no document to read");
        let (progress, reader) =
            (Progress::new("Reading", files.len()), self.reader(role, language));
        let read = files.par_iter().map(|path| {
            let documents = reader.file(path);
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
        let has_text = |read: Outcomes| read.iter().any(Result::is_ok);
        handling(&path.file_name().unwrap_or_default().to_string_lossy()) == Handling::Read
            && self.reader(Role::Domain, None).file(path).map_or(true, has_text)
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

    fn reader(&self, role: Role, language: Option<&str>) -> Reader {
        let (text_column, language) = (self.text_column.clone(), language.map(String::from));
        let both_sides = self.both_sides.as_ref().filter(|_| role == Role::Domain);
        let target = both_sides.and_then(|sides| sides.target.clone());
        Reader {
            role,
            options: ReadOptions {
                text_column,
                language,
                target,
                source_first: both_sides.is_some(),
            },
            patience: Duration::from_secs(self.read_timeout.into()),
            documents: AtomicUsize::new(0),
            words: AtomicUsize::new(0),
        }
    }
}

/// Counts as files arrive, so that a corpus past a limit is refused before the rest is read.
struct Reader {
    role: Role,
    options: ReadOptions,
    patience: Duration,
    documents: AtomicUsize,
    words: AtomicUsize,
}

impl Reader {
    fn file(&self, path: &Path) -> Result<Outcomes> {
        let name = files::name(path);
        let bytes = match files::bytes(path) {
            Ok(bytes) => bytes,
            Err(failure) => return Ok(vec![Err(failure)]),
        };
        if !is_archive(&name) {
            return self.counted(self.content(&name, &bytes));
        }
        let members = unpack(&name, &bytes).into_par_iter().map(|member| match member {
            Ok(member) => self.counted(self.content(&member.name, &member.bytes)),
            Err(failure) => Ok(vec![Err(failure)]),
        });
        Ok(members.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }

    fn content(&self, name: &str, bytes: &[u8]) -> Outcomes {
        let read = match refuse_own_file(name, bytes) {
            Err(failure) => vec![Err(failure)],
            _ if bytes.trim_ascii().is_empty() => vec![Err(Failure::new(name, Cause::Empty))],
            _ if is_plain(name) => vec![read_plain(name, bytes)],
            _ => isolated::read(name, bytes, &self.options, self.patience),
        };
        let admitted = |text: ExtractedText| match &text.translation {
            Err(cause) if self.options.source_first => {
                Err(Failure::new(text.name, unpaired(cause)))
            }
            _ => admit(text, self.role),
        };
        read.into_iter().map(|text| admitted(text?)).collect()
    }

    fn counted(&self, read: Outcomes) -> Result<Outcomes> {
        for Document { words, .. } in read.iter().flatten() {
            let documents = self.documents.fetch_add(1, Relaxed) + 1;
            let words = self.words.fetch_add(*words, Relaxed) + words;
            check_limits(documents, words).map_err(over_the_limit)?;
        }
        Ok(read)
    }
}

fn unpaired(cause: &Unpaired) -> String {
    match cause {
        Unpaired::NotAligned => format!("{cause}, or name its translation with --translations"),
        Unpaired::SeveralLanguages(_) => format!("{cause} (use --language and --target)"),
        _ => cause.to_string(),
    }
}

pub(crate) fn over_the_limit(error: LimitError) -> anyhow::Error {
    match error {
        LimitError::Documents => anyhow!(
            "there are more than {MAX_DOCUMENTS} documents, which is the limit; take fewer, or join them"
        ),
        LimitError::Words => {
            anyhow!(
                "the documents hold more than {MAX_WORDS} words, which is the limit; take fewer"
            )
        }
    }
}

/// By its content or, so that a damaged one is called so, by its name.
pub(crate) fn is_project(path: &Path) -> bool {
    path.is_file()
        && (path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("termsift"))
            || recognise(&files::start(path)) == Some(OwnFile::Project))
}

pub(crate) fn project(path: &Path) -> Result<Project> {
    let (name, bytes) = (files::name(path), files::bytes(path)?);
    termsift_project::from_file(&decode_text(&name, &bytes)?).context(name)
}

/// The terms of a stop list, a list of known terms or a gold list; none for a blank file.
pub(crate) fn list(path: &Path, language: &str) -> Result<Vec<String>> {
    let (name, bytes) = (files::name(path), files::bytes(path)?);
    if bytes.trim_ascii().is_empty() {
        warn(Failure::new(name, Cause::Empty));
        return Ok(Vec::new());
    }
    Ok(read_terms(&name, &bytes, language)?)
}

pub(crate) fn termbase(path: &Path, project: &Project) -> Result<Vec<Concept>> {
    let (name, bytes) = (files::name(path), files::bytes(path)?);
    Ok(read_termbase(&name, &bytes, project.language(), project.target_language.as_deref())?)
}

fn warn_about(documents: &[Document]) {
    for Document { name, warnings, .. } in documents {
        warnings.iter().for_each(|warning| warn(format_args!("{name}: {warning}")));
    }
    let duplicates = termsift_project::duplicates(documents);
    for (copy, original) in duplicates.iter().take(MOST_DUPLICATES_NAMED) {
        let (copy, original) = (&copy.name, &original.name);
        warn(format_args!("{copy}: it is a duplicate of {original}, so its terms count twice"));
    }
    if duplicates.len() > MOST_DUPLICATES_NAMED {
        warn(format_args!("{} are duplicates in all", count(duplicates.len(), "document")));
    }
}

//! Brings an engine up to a project, parsing only the documents that it lacks.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::try_join_all;
use futures::{StreamExt, stream};
use termsift::internal::LanguageData;
use termsift_app::engine::{Commit, LoadData, Stage, Unstage};
use termsift_project::{Document, Project};
use termsift_rank::Measure;
use termsift_read::Failure;

use super::{languages, pool};
use crate::browser::worker::{Died, Worker};
use crate::state::{Engine, Progress};
use crate::wording::counted;

#[derive(Debug, thiserror::Error)]
pub(crate) enum AnalysisError {
    #[error(
        "The worker that scores the corpus stopped. It may have run out of memory, or failed to \
         download. Your project is safe. Try again, or remove some documents"
    )]
    Died,
    #[error(transparent)]
    File(#[from] Failure),
}

/// An engine, and the state of a project that it has been told. It keeps to one language.
pub(crate) struct Follower {
    pub engine: Engine,
    /// `None` until the data files are loaded.
    told: RefCell<Option<Rc<Project>>>,
}

impl Follower {
    pub(crate) fn new(on_death: impl Fn() + 'static) -> Self {
        Self { engine: Rc::new(Worker::start("engine", on_death)), told: RefCell::new(None) }
    }

    /// Brings the engine up to `project` in one step, so that dropping the future leaves it as it was.
    pub(crate) async fn follow(
        &self,
        project: &Rc<Project>,
        report: &dyn Fn(Progress),
    ) -> Result<Vec<Measure>, AnalysisError> {
        let told = self.told.borrow().clone();
        let before = told.clone().unwrap_or_default();
        let (added, removed) =
            (project.documents_beyond(&before), before.documents_beyond(project));
        drop(self.engine.ask(&Unstage));
        let language = project.language();
        let load = async { if told.is_none() { self.load_data(language).await } else { Ok(()) } };
        futures::future::try_join(load, self.stage(language, &added, report)).await?;
        if !added.is_empty() || !removed.is_empty() {
            report(Progress::unmeasured("Counting and scoring the candidates"));
        }
        let committed = self.engine.ask(&Commit::between(&before, project));
        self.told.replace(Some(project.clone()));
        committed.await.map_err(|Died| AnalysisError::Died)
    }

    async fn load_data(&self, language: &str) -> Result<(), Failure> {
        let files =
            try_join_all(LanguageData::FILES.iter().map(|name| languages::file(language, name)));
        let data = LoadData {
            language: language.into(),
            files: files.await?.into_iter().flatten().collect(),
        };
        // A dead engine fails the commit that follows.
        self.engine.ask(&data).await.unwrap_or(Ok(()))
    }

    async fn stage(
        &self,
        language: &str,
        documents: &[&Rc<Document>],
        report: &dyn Fn(Progress),
    ) -> Result<(), Failure> {
        let total = documents
            .iter()
            .filter(|document| !document.parsed)
            .map(|document| document.text.len())
            .sum();
        let label = format!("Parsing {}", counted(documents.len(), "document"));
        let runs_of = |document: &Document| {
            if document.parsed { Vec::new() } else { termsift_parse::runs(&document.text) }
        };
        // Each document's runs, then `None` to close it.
        let jobs = documents.iter().flat_map(|&document| {
            runs_of(document).into_iter().map(Some).chain([None]).map(move |run| (document, run))
        });
        let mut results = stream::iter(jobs)
            .map(|(document, run)| async move {
                let Some(run) = run else { return (document, None) };
                let parsed =
                    pool::parse(language, &document.name, &document.text[run.clone()], run.start);
                (document, Some((run.len(), parsed.await)))
            })
            .buffered(6 * pool::size());
        let (mut runs, mut done) = (Vec::new(), 0);
        while let Some((document, result)) = results.next().await {
            match result {
                Some((length, run)) => {
                    runs.push(run?);
                    done += length;
                    report(Progress::new(&label, done, total));
                }
                None => drop(self.engine.ask(&Stage::new(document, std::mem::take(&mut runs)))),
            }
        }
        Ok(())
    }
}

//! Brings an engine up to a project, parsing only the documents that it lacks.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::try_join_all;
use futures::{StreamExt, stream};
use termsift::internal::LanguageData;
use termsift_app::engine::{Commit, LoadData, Stage, StageTranslation, Unstage};
use termsift_project::{Document, Project, Translation};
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
        let target = project.target_language.as_deref().unwrap_or_default();
        let originals =
            added.iter().map(|&document| Text { language, document, translation: None });
        let translations = added.iter().filter_map(|&document| {
            Some(Text {
                language: target,
                document,
                translation: Some(project.translation_of(document)?),
            })
        });
        let texts: Vec<Text> = originals.chain(translations).collect();
        let loads = [
            told.is_none().then(|| self.load_data(language, false)),
            (texts.len() > added.len()).then(|| self.load_data(target, true)),
        ];
        let load = try_join_all(loads.into_iter().flatten());
        futures::future::try_join(load, self.stage(&texts, report)).await?;
        if !added.is_empty() || !removed.is_empty() {
            report(Progress::unmeasured("Counting and scoring the candidates"));
        }
        let committed = self.engine.ask(&Commit::between(&before, project));
        self.told.replace(Some(project.clone()));
        committed.await.map_err(|Died| AnalysisError::Died)
    }

    async fn load_data(&self, language: &str, is_target: bool) -> Result<(), Failure> {
        let files =
            try_join_all(LanguageData::FILES.iter().map(|name| languages::file(language, name)));
        let data = LoadData {
            language: language.into(),
            files: files.await?.into_iter().flatten().collect(),
            is_target,
        };
        // A dead engine fails the commit that follows.
        self.engine.ask(&data).await.unwrap_or(Ok(()))
    }

    async fn stage(&self, texts: &[Text<'_>], report: &dyn Fn(Progress)) -> Result<(), Failure> {
        let total = texts.iter().map(|text| text.prose().len()).sum();
        let documents = texts.iter().filter(|text| text.translation.is_none()).count();
        let label = format!("Parsing {}", counted(documents, "document"));
        // Each text's runs, then `None` to close it.
        let jobs = texts.iter().flat_map(|text| {
            let runs = termsift_parse::runs(text.prose()).into_iter().filter(|run| !run.is_empty());
            runs.map(Some).chain([None]).map(move |run| (text, run))
        });
        let mut results = stream::iter(jobs)
            .map(|(text, run)| async move {
                let Some(run) = run else { return (text, None) };
                let prose = &text.prose()[run.clone()];
                let parsed = pool::parse(text.language, &text.document.name, prose, run.start);
                (text, Some((run.len(), parsed.await)))
            })
            .buffered(6 * pool::size());
        let (mut runs, mut done) = (Vec::new(), 0);
        while let Some((text, result)) = results.next().await {
            if let Some((length, run)) = result {
                runs.push(run?);
                done += length;
                report(Progress::new(&label, done, total));
                continue;
            }
            let (document, runs) = (text.document, std::mem::take(&mut runs));
            match text.translation.cloned() {
                Some(it) => {
                    drop(self.engine.ask(&StageTranslation(document.name.clone(), it, runs)))
                }
                None => drop(self.engine.ask(&Stage::new(document, runs))),
            }
        }
        Ok(())
    }
}

/// A document, or its translation.
struct Text<'a> {
    language: &'a str,
    document: &'a Rc<Document>,
    translation: Option<&'a Translation>,
}

impl Text<'_> {
    /// What the parser must read.
    fn prose(&self) -> &str {
        match self.translation {
            Some(translation) => &translation.text,
            None if self.document.parsed => "",
            None => &self.document.text,
        }
    }
}

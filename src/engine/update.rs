//! The messages that change what the engine holds.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use termsift::internal::{LanguageData, ProjectChanges};
use termsift_course::compare::continues_drag;
use termsift_project::{Document, Project, Translation};
use termsift_rank::Measure;
use termsift_read::Failure;

use super::Session;
use super::run::Run;
use crate::jobs::file::InputFile;
use crate::rpc::{Query, routes};

routes!(Session: LoadData, Stage, StageTranslation, Unstage, Commit);

#[derive(Serialize, Deserialize)]
pub struct LoadData {
    /// An ISO 639-1 code.
    pub language: String,
    /// Those of [`LanguageData::FILES`] that the site has for it, known by the ends of their paths.
    pub files: Vec<InputFile>,
    /// It is the language of the translations.
    pub is_target: bool,
}

impl Query for LoadData {
    type State = Session;
    type Answer = Result<(), Failure>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let mut files = HashMap::new();
        for file in &self.files {
            files.insert(file.path.rsplit('/').next().unwrap_or_default(), file.bytes()?);
        }
        let data = LanguageData::load(&self.language, |name| files.get(name));
        let data = data.map_err(|error| Failure::new(error.path, error.cause))?;
        match self.is_target {
            true => session.set_target_language(data),
            false => session.set_language(data),
        }
        Ok(())
    }
}

/// Hands over a document, which counts from the next [`Commit`] on.
#[derive(Serialize, Deserialize)]
pub struct Stage {
    document: Rc<Document>,
    runs: Vec<Run>,
}

impl Stage {
    pub fn new(document: &Rc<Document>, runs: Vec<Run>) -> Self {
        Self { document: document.clone(), runs }
    }
}

impl Query for Stage {
    type State = Session;
    type Answer = ();

    fn answer(self, session: &mut Session) {
        session.stage(Rc::unwrap_or_clone(self.document), Run::joined(&self.runs));
    }
}

/// Hands over the translation of the document with this name.
#[derive(Serialize, Deserialize)]
pub struct StageTranslation(pub String, pub Translation, pub Vec<Run>);

impl Query for StageTranslation {
    type State = Session;
    type Answer = ();

    fn answer(self, session: &mut Session) {
        session.stage_translation(&self.0, self.1, Run::joined(&self.2));
    }
}

/// Forgets the documents of a load that was cut short.
#[derive(Serialize, Deserialize)]
pub struct Unstage;

impl Query for Unstage {
    type State = Session;
    type Answer = ();

    fn answer(self, session: &mut Session) {
        session.unstage();
    }
}

/// Makes every change at once, and scores.
#[derive(Serialize, Deserialize)]
pub struct Commit(ProjectChanges);

impl Commit {
    pub fn between(before: &Project, after: &Project) -> Self {
        Self(ProjectChanges::between(before, after))
    }
}

impl Query for Commit {
    type State = Session;
    /// The measures that can be computed.
    type Answer = Vec<Measure>;

    fn answer(self, session: &mut Session) -> Vec<Measure> {
        // While one slider moves, ranks stay compared with those at the start of the drag.
        let drag_start = session.before.clone().filter(|start| {
            continues_drag(start.settings(), &session.engine.settings, &self.0.settings)
        });
        session.commit(self.0);
        session.before = session.before.take().map(|last| drag_start.unwrap_or(last));
        // Scores are lazy. Working them out now keeps the wait under the progress bar.
        if let Some(analysis) = &session.analysis {
            Measure::PUBLISHED.into_iter().for_each(|measure| _ = analysis.column(measure));
        }
        session.measures()
    }
}

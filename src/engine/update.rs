//! The messages that change what the engine holds.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use termsift_project::{Counts, Document, Marks, Project, Review, Role};
use termsift_rank::learned::LearnedModel;
use termsift_rank::{ContrastTable, Corpus, DataError, Engine, Language, Measure, Settings};
use termsift_read::Failure;

use super::run::Run;
use super::session::Staged;
use super::standing::Standing;
use super::{Session, counts, review, unithood};
use crate::jobs::file::InputFile;
use crate::rpc::{Query, routes};

routes!(Session: LoadData, Stage, Unstage, Commit);

#[derive(Serialize, Deserialize)]
pub struct LoadData {
    pub contrast: InputFile,
    pub learned: Option<InputFile>,
}

impl Query for LoadData {
    type State = Session;
    type Answer = Result<(), Failure>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let language = Language::from_toml(include_str!("../../languages/en/terms.toml"));
        session.engine.language =
            Arc::new(language.map_err(|error| Failure::new("terms.toml", error.to_string()))?);
        let table = ContrastTable::from_bytes(&self.contrast.bytes()?);
        session.engine.table = Some(Arc::new(
            table.map_err(|error| Failure::new(self.contrast.path, error.to_string()))?,
        ));
        let Some(file) = self.learned else { return Ok(()) };
        session.engine.model = match LearnedModel::from_bytes(&file.bytes()?) {
            // Some hosts answer for a missing file with a page of their own.
            Err(DataError::Foreign) => None,
            model => {
                Some(Arc::new(model.map_err(|error| Failure::new(file.path, error.to_string()))?))
            }
        };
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
        let Document { name, role, text, parsed: is_conllu, .. } =
            Rc::unwrap_or_clone(self.document);
        let (text, parsed) = match is_conllu {
            // It was checked when it was read, so only an edited project file can make it fail.
            true => termsift_parse::read_conllu(&text).unwrap_or_default(),
            false => (text, Run::joined(&self.runs)),
        };
        session.staged.push(Staged { name, role, text, parsed });
    }
}

/// Forgets the documents of a load that was cut short.
#[derive(Serialize, Deserialize)]
pub struct Unstage;

impl Query for Unstage {
    type State = Session;
    type Answer = ();

    fn answer(self, session: &mut Session) {
        session.staged.clear();
    }
}

/// Makes every change at once, and scores. A part that is `None` stays as it is.
#[derive(Serialize, Deserialize)]
pub struct Commit {
    removed: Vec<(Role, String)>,
    settings: Settings,
    marks: Option<Rc<Marks>>,
    counts: Option<Rc<Counts>>,
    review: Option<Rc<Review>>,
}

impl Commit {
    pub fn between(before: &Project, after: &Project, removed: &[&Rc<Document>]) -> Self {
        fn changed<T>(before: &Rc<T>, after: &Rc<T>) -> Option<Rc<T>> {
            (!Rc::ptr_eq(before, after)).then(|| after.clone())
        }
        Self {
            removed: removed
                .iter()
                .map(|document| (document.role, document.name.clone()))
                .collect(),
            settings: after.settings.clone(),
            marks: changed(&before.marks, &after.marks),
            counts: changed(&before.counts, &after.counts),
            review: changed(&before.review, &after.review),
        }
    }
}

fn corpus(engine: &mut Engine, role: Role) -> &mut Corpus {
    match role {
        Role::Domain => &mut engine.domain,
        Role::Contrast => &mut engine.own_contrast,
    }
}

impl Query for Commit {
    type State = Session;
    /// The measures that can be computed.
    type Answer = Vec<Measure>;

    fn answer(self, session: &mut Session) -> Vec<Measure> {
        let engine = &mut session.engine;
        (session.listing, session.pairs) = (None, None);
        let last = session.analysis.take();
        if !self.removed.is_empty()
            || !session.staged.is_empty()
            || self.settings.swap != engine.settings.swap
        {
            // Ranks in another corpus say nothing, and its index would double the memory.
            session.before = None;
            drop(last);
        } else if self.settings != engine.settings {
            session.before = last;
        }
        for (role, name) in self.removed {
            corpus(engine, role).remove(&name);
        }
        for Staged { name, role, text, parsed } in session.staged.drain(..) {
            corpus(engine, role).add(name, text, parsed);
        }
        engine.settings = self.settings;
        if let Some(marks) = self.marks {
            unithood::apply(&marks, engine);
            session.marks = marks;
        }
        self.counts.inspect(|counts| counts::apply(counts, engine));
        let review = self.review.unwrap_or_else(|| session.standing.review.clone());
        review::apply(&review, engine);

        let result = engine.analyse();
        (session.problem, session.analysis) = (result.as_ref().err().cloned(), result.ok());
        let Some(analysis) = &session.analysis else {
            session.standing = Standing { review, ..Standing::default() };
            return Measure::PUBLISHED.into();
        };
        session.standing = Standing::new(review, analysis);
        // Scores are lazy. Working them out now keeps the wait under the progress bar.
        for measure in Measure::PUBLISHED {
            analysis.column(measure);
        }
        analysis.measures()
    }
}

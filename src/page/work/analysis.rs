//! Keeps an engine in step with the open project, parsing only the documents that it lacks.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::mpsc;
use futures::{StreamExt, stream};
use termsift_app::engine::{Commit, LoadData, Stage, Unstage};
use termsift_project::{Document, Project, ProjectId, Workspace};
use termsift_rank::Measure;
use termsift_read::Failure;
use yew::prelude::*;

use super::pool;
use super::task::until_cleanup;
use crate::browser::fetch::site_file;
use crate::browser::worker::{Died, Worker};
use crate::state::{
    Action, Analysed, Dispatch, Engine, Open, Progress, Same, use_dispatch, use_store,
};

const TERMS: &str = "languages/en/terms.toml";
const CONTRAST: &str = "languages/en/contrast.bin";
const LEARNED_MODEL: &str = "languages/en/ot-plus.bin";
const DIED: &str = "The worker that scores the corpus stopped, perhaps for lack of memory. Your project is safe. \
    Try again, or remove some documents.";

/// An engine, and the state of a project that it has been told.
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
    ) -> Result<Vec<Measure>, String> {
        let told = self.told.borrow().clone();
        let before = told.clone().unwrap_or_default();
        let (added, removed) =
            (project.documents_beyond(&before), before.documents_beyond(project));
        drop(self.engine.ask(&Unstage));
        let load = async { if told.is_none() { self.load_data().await } else { Ok(()) } };
        futures::future::try_join(load, self.stage(&added, report))
            .await
            .map_err(|failure| format!("{failure}."))?;
        if !added.is_empty() || !removed.is_empty() {
            report(Progress::unmeasured("Counting and scoring the candidates"));
        }
        let committed = self.engine.ask(&Commit::between(&before, project));
        self.told.replace(Some(project.clone()));
        committed.await.map_err(|Died| DIED.into())
    }

    async fn load_data(&self) -> Result<(), Failure> {
        let (terms, contrast, learned) =
            futures::future::join3(site_file(TERMS), site_file(CONTRAST), site_file(LEARNED_MODEL))
                .await;
        // A site may leave the learned model out, for its licence.
        let files = [terms?, contrast?].into_iter().chain(learned).collect();
        let loaded = self.engine.ask(&LoadData { language: "en".into(), files }).await;
        // A dead engine fails the commit that follows.
        loaded.unwrap_or(Ok(()))
    }

    async fn stage(
        &self,
        documents: &[&Rc<Document>],
        report: &dyn Fn(Progress),
    ) -> Result<(), Failure> {
        let total = documents
            .iter()
            .filter(|document| !document.parsed)
            .map(|document| document.text.len())
            .sum();
        let label = format!(
            "Parsing {} document{}",
            documents.len(),
            if documents.len() == 1 { "" } else { "s" }
        );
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
                (
                    document,
                    Some((
                        run.len(),
                        pool::parse(&document.name, &document.text[run.clone()], run.start).await,
                    )),
                )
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

/// The followers of the project on show and of the one on its way.
type Followers = Vec<(ProjectId, Rc<Follower>)>;

fn follower_for(
    id: &ProjectId,
    shown: Option<&Analysed>,
    followers: &mut Followers,
    dispatch: &Dispatch,
) -> Rc<Follower> {
    let wanted =
        |other: &ProjectId| other == id || shown.is_some_and(|shown| shown.open.id == *other);
    followers.retain(|(other, follower)| wanted(other) && !follower.engine.is_dead());
    if let Some((_, follower)) = followers.iter().find(|(other, _)| other == id) {
        return follower.clone();
    }
    let dispatch = dispatch.clone();
    let follower = Rc::new(Follower::new(move || dispatch.send(Action::Failed(DIED.into()))));
    followers.push((id.clone(), follower.clone()));
    follower
}

#[hook]
pub(super) fn use_analysis() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let followers = use_mut_ref(Followers::new);
    let changes = use_mut_ref(|| None::<mpsc::UnboundedSender<(Open, Workspace)>>);

    // Other documents cut the work short. Any other change waits its turn, and only the newest is made.
    let corpus = (state.open.id.clone(), Same(state.project().documents.clone()), state.attempt);
    use_effect_with(corpus, {
        let (changes, state) = (changes.clone(), state.clone());
        move |(id, ..)| {
            let (sender, mut wanted) = mpsc::unbounded();
            changes.replace(Some(sender));
            let id = id.clone();
            let follower = (!id.is_unset()).then(|| {
                follower_for(&id, state.previous.as_ref(), &mut followers.borrow_mut(), &dispatch)
            });
            until_cleanup(async move {
                let Some(follower) = follower else { return };
                while let Some(mut newest) = wanted.next().await {
                    while let Ok(newer) = wanted.try_recv() {
                        newest = newer;
                    }
                    let (open, workspace) = newest;
                    let settings = open.settings_in(workspace);
                    let project = Rc::new(Project { settings, ..Project::clone(&open.project) });
                    let report = |progress| dispatch.send(Action::Progress(progress));
                    let measures = match follower.follow(&project, &report).await {
                        Ok(measures) => measures,
                        Err(reason) => return dispatch.send(Action::Failed(reason)),
                    };
                    followers.borrow_mut().retain(|(other, _)| *other == id);
                    dispatch.send(Action::Analysed(Analysed {
                        engine: follower.engine.clone(),
                        measures,
                        open,
                        workspace,
                    }));
                }
            })
        }
    });
    use_effect_with(
        ((state.open.clone(), state.link.workspace), state.attempt),
        move |(wanted, _)| {
            // The receiver is gone after a failure, and a retry brings a new one.
            let _ = changes.borrow().as_ref().map(|changes| changes.unbounded_send(wanted.clone()));
        },
    );
}

//! The project that is open, and the analysis that follows it.

use std::rc::Rc;

use termsift_app::engine::Session;
use termsift_project::{Project, ProjectId, Workspace};
use termsift_rank::{CandidateSet, Measure, Settings};

use crate::browser::worker::Worker;

/// A project, and the name that the address and the browser's storage know it by.
#[derive(Clone, Default)]
pub(crate) struct Open {
    /// Unset until the first project has been opened.
    pub id: ProjectId,
    pub project: Rc<Project>,
    /// The project as it came, for as long as only its settings have changed. Such a project can
    /// be had again from where it came, so it is not stored, and a link may set it up anew.
    pub untouched: Option<Rc<Project>>,
}

impl Open {
    pub(crate) fn with_work(id: ProjectId, project: Project) -> Self {
        Self { id, project: Rc::new(project), untouched: None }
    }

    pub(crate) fn without_work(id: ProjectId, project: Project) -> Self {
        let project = Rc::new(project);
        Self { id, untouched: Some(project.clone()), project }
    }

    pub(crate) fn new(project: Project) -> Self {
        Self::with_work(new_id(), project)
    }

    pub(crate) fn blank() -> Self {
        Self::without_work(new_id(), Project::default())
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Project)) {
        let mut project = Project::clone(&self.project);
        change(&mut project);
        self.untouched.take_if(|untouched| !project.same_work_as(untouched));
        self.project = Rc::new(project);
    }

    /// Finding terms takes the `wide` candidates, on which OT+ is calibrated, whatever is set.
    pub(crate) fn settings_in(&self, workspace: Workspace) -> Settings {
        let settings = self.project.settings.clone();
        match workspace {
            Workspace::Compare => settings,
            Workspace::Find => Settings { candidates: CandidateSet::Wide, ..settings },
        }
    }
}

fn new_id() -> ProjectId {
    let (now, chance) = (js_sys::Date::now() as u64, (js_sys::Math::random() * 1e12) as u64);
    ProjectId::new(&format!("{now:x}-{chance:x}"))
}

impl PartialEq for Open {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && Rc::ptr_eq(&self.project, &other.project)
    }
}

/// The worker that holds the corpus and its scores.
pub(crate) type Engine = Rc<Worker<Session>>;

/// An engine, and the project that it has caught up with.
#[derive(Clone)]
pub(crate) struct Analysed {
    pub engine: Engine,
    pub measures: Vec<Measure>,
    pub open: Open,
    pub workspace: Workspace,
}

impl PartialEq for Analysed {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.engine, &other.engine)
            && (&self.open, self.workspace) == (&other.open, other.workspace)
    }
}

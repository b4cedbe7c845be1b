//! All that the page knows, and the only ways to change it.

mod notice;
mod open;
mod pointer;
mod reducer;

use std::rc::Rc;

use termsift_app::jobs::file::InputFile;
use termsift_project::{Address, Link, Project, ProjectId, Role, View};
use termsift_rank::{Measure, Settings};
use termsift_read::ReadOptions;
use yew::prelude::*;

pub(crate) use notice::{Notice, Progress, Remedy, Unread};
pub(crate) use open::{Analysed, Engine, Open};
pub(crate) use pointer::{Pointed, Pointer, use_pointed, use_pointer};
pub(crate) use reducer::Action;

#[derive(Clone, Default)]
pub(crate) struct State {
    /// What the user asked for. The analysis follows it.
    pub open: Open,
    pub link: Link,
    /// The last analysis of the open project that was finished.
    pub analysed: Option<Analysed>,
    /// That of the project before, until the open one has its first. Cancel goes back to it.
    pub previous: Option<Analysed>,
    /// The address names a project that this browser does not have. An empty one stands in.
    pub absent: Option<ProjectId>,
    /// The last state that storage has dealt with.
    pub saved: Open,
    /// Files waiting to be read, in order.
    pub deliveries: Vec<Rc<Delivery>>,
    pub progress: Option<Progress>,
    /// Counts the retries, each of which starts the analysis anew.
    pub attempt: u32,
    /// The analysis gave up, and waits for a change or a retry.
    pub failed: bool,
    pub notices: Vec<Notice>,
    /// The column that holds a table's text; empty to take the evident one.
    pub text_column: String,
    pub settings_shown: bool,
    /// The step of the tour, while it runs.
    pub tour: Option<usize>,
}

pub(crate) const SAMPLE: &str = "sample.json";
/// The ten sentences, with a contrast of their own.
pub(crate) const TINY: &str = "tiny.json";

/// Something to be read.
#[derive(Clone, PartialEq)]
pub(crate) enum Delivery {
    /// Joins the open project, or starts one in place of the sample.
    Files { files: Vec<InputFile>, role: Role, options: ReadOptions },
    /// A project to open: with no id, the one used last. The settings are those of a link.
    Project { id: Option<ProjectId>, settings: Option<Settings> },
}

impl State {
    pub(crate) fn project(&self) -> &Project {
        &self.open.project
    }

    /// The measures that the engine can compute.
    pub(crate) fn measures(&self) -> &[Measure] {
        self.analysed.as_ref().map_or(&Measure::PUBLISHED, |analysed| &analysed.measures)
    }

    /// The address that brings someone else to `link`, with this corpus and these settings.
    pub(crate) fn address_of(&self, link: Link) -> String {
        let project = Some(self.open.id.clone()).filter(|id| !id.is_unset());
        Address { link, settings: self.project().settings.clone(), project }.fragment()
    }

    /// For an anchor to a view, or to a page of it.
    pub(crate) fn href(&self, view: View, page: &str) -> String {
        let mut link = self.link.clone();
        link.go(view, page);
        self.address_of(link)
    }

    /// The settings that the workspace on show is analysed with.
    pub(crate) fn settings(&self) -> Settings {
        self.open.settings_in(self.link.workspace)
    }

    /// The analysis, if it has caught up with every change.
    pub(crate) fn caught_up(&self) -> Option<&Analysed> {
        let analysed = self.analysed.as_ref();
        analysed.filter(|done| (&done.open, done.workspace) == (&self.open, self.link.workspace))
    }

    /// Whether what the page shows still has to catch up with what was asked.
    pub(crate) fn is_busy(&self) -> bool {
        !self.deliveries.is_empty() || !(self.failed || self.caught_up().is_some())
    }

    /// Whether other candidates than the engine's are on their way.
    pub(crate) fn is_loading(&self) -> bool {
        let has_the_corpus = self.analysed.as_ref().is_some_and(|done| {
            Rc::ptr_eq(&done.open.project.documents, &self.project().documents)
                && done.workspace == self.link.workspace
        });
        !self.deliveries.is_empty() || !has_the_corpus
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.open.id.is_unset() || self.deliveries.iter().any(|delivery| delivery.is_project())
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.saved == self.open || self.open.id.is_unset() || self.is_absent()
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.absent.as_ref() == Some(&self.open.id) && self.open.untouched.is_some()
    }
}

impl Delivery {
    pub(crate) fn is_project(&self) -> bool {
        matches!(self, Self::Project { .. })
    }
}

/// Compares by identity, which is quick however large the value.
pub(crate) struct Same<T>(pub Rc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[hook]
pub(crate) fn use_store() -> Rc<State> {
    use_context::<Same<State>>().expect("the app provides the state").0
}

#[derive(Clone, PartialEq)]
pub(crate) struct Dispatch {
    pub actions: Callback<Action>,
    /// The project that was open when this was handed out. Its edits reach no other.
    pub project: ProjectId,
}

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides the dispatcher")
}

impl Dispatch {
    pub(crate) fn send(&self, action: Action) {
        self.actions.emit(action);
    }

    pub(crate) fn error(&self, text: impl Into<String>) {
        self.send(Action::Notify(Notice::error(text)));
    }

    /// Changes the project. The analysis, the address and the stored copy follow.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut Project) + 'static) {
        self.send(Action::Edit(self.project.clone(), Box::new(change)));
    }

    /// Changes where the user is.
    pub(crate) fn navigate(&self, change: impl FnOnce(&mut Link) + 'static) {
        self.send(Action::Navigate(Box::new(change)));
    }

    /// A handler that sends an action.
    pub(crate) fn on<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.actions.reform(action)
    }

    /// A handler that changes the project.
    pub(crate) fn on_edit<T: 'static>(
        &self,
        change: impl Fn(&mut Project, T) + Clone + 'static,
    ) -> Callback<T> {
        let dispatch = self.clone();
        Callback::from(move |value| {
            let change = change.clone();
            dispatch.edit(move |project| change(project, value));
        })
    }

    /// A handler that changes where the user is.
    pub(crate) fn on_navigate<T: 'static>(
        &self,
        change: impl Fn(&mut Link, T) + Clone + 'static,
    ) -> Callback<T> {
        self.on(move |value| {
            let change = change.clone();
            Action::Navigate(Box::new(move |link| change(link, value)))
        })
    }

    /// A handler that reads the files it is given into a corpus.
    pub(crate) fn on_files(&self, role: Role) -> Callback<Vec<InputFile>> {
        self.on(move |files| {
            Action::Deliver(Delivery::Files { files, role, options: ReadOptions::default() })
        })
    }
}

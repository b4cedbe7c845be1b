//! All that the page knows, and the only ways to change it.

mod action;
mod addition;
mod delivery;
mod dispatch;
mod navigation;
mod notice;
mod open;
mod pointer;
mod translations;

use std::rc::Rc;

pub(crate) use action::{Action, newest};
pub(crate) use addition::Destination;
pub(crate) use delivery::{Delivery, Purpose, Question};
pub(crate) use dispatch::{Dispatch, use_dispatch};
pub(crate) use notice::{Notice, Outcome, Progress, Remedy, Unread};
pub(crate) use open::{Analysed, Engine, Open};
pub(crate) use pointer::{Pointed, Pointer, use_pointed, use_pointer};
use termsift::internal::{History, Step};
use termsift_project::{Address, Link, Project, ProjectId, View};
use termsift_rank::{Measure, Settings};
use yew::prelude::*;

pub(crate) const SAMPLE: &str = "sample.json";
/// The ten sentences, with a contrast of their own.
pub(crate) const TINY: &str = "tiny.json";
/// What the gold list that comes with a sample is called.
pub(crate) const SAMPLE_GOLD: &str = "sample-gold.txt";

#[derive(Clone, Default)]
pub(crate) struct State {
    /// What the user asked for. The analysis follows it.
    pub open: Open,
    pub link: Link,
    /// The changes to the open project that can be undone.
    pub history: History,
    /// The step that was last undone or redone, so that a view can go to its row.
    pub revisited: Option<Same<Step>>,
    /// The last analysis of the open project that was finished.
    pub analysed: Option<Analysed>,
    /// That of the project before, until the open one has its first. Cancel goes back to it.
    pub previous: Option<Analysed>,
    /// The address names a project that this browser does not have. An empty one stands in.
    pub absent: Option<ProjectId>,
    /// The last state that storage has dealt with.
    pub saved: Open,
    /// What waits to be read, in order.
    pub deliveries: Vec<Rc<Delivery>>,
    /// What the user has to settle before files that were read can be added, in order.
    pub questions: Vec<Rc<Question>>,
    pub progress: Option<Progress>,
    /// Counts the retries, each of which starts the analysis anew.
    pub attempt: u32,
    /// The analysis gave up, and waits for a change or a retry.
    pub failed: bool,
    pub notices: Vec<Notice>,
    pub outcome: Option<Same<Outcome>>,
    /// The column that holds a table's text; empty to take the evident one.
    pub text_column: String,
    /// Kept for as long as the page is, and never stored.
    pub proxy_token: String,
    pub settings_shown: bool,
    /// The step of the tour, while it runs.
    pub tour: Option<usize>,
}

impl State {
    pub(crate) fn project(&self) -> &Project {
        &self.open.project
    }

    /// The measures that the engine can compute.
    pub(crate) fn measures(&self) -> &[Measure] {
        self.analysed.as_ref().map_or(&Measure::PUBLISHED, |analysed| &analysed.measures)
    }

    /// The address of `link`, with this project and its settings.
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

    /// Whether the candidates of another corpus or workspace than the engine's are on their way.
    pub(crate) fn is_loading(&self) -> bool {
        let has_the_corpus = self.analysed.as_ref().is_some_and(|done| {
            let (analysed, wanted) = (&done.open.project, self.project());
            (analysed.documents.len(), analysed.language(), done.workspace)
                == (wanted.documents.len(), wanted.language(), self.link.workspace)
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

/// Compares by identity, which is quick however large the value.
pub(crate) struct Same<T>(pub Rc<T>);

impl<T> Same<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Rc::new(value))
    }
}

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

/// The state as last drawn, for work that outlasts one drawing.
#[hook]
pub(crate) fn use_latest() -> Rc<std::cell::RefCell<Rc<State>>> {
    let state = use_store();
    let latest = use_mut_ref(|| state.clone());
    latest.replace(state);
    latest
}

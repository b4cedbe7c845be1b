//! All that the page knows, and the only ways to change it.

mod notice;
mod pointer;
mod reducer;

use std::rc::Rc;

use termsift_app::engine::Session;
use termsift_app::jobs::file::InputFile;
use termsift_project::{Address, Link, Project, Role, View};
use termsift_rank::{Measure, Settings};
use termsift_read::Options;
use yew::prelude::*;

pub(crate) use notice::{Notice, Progress, Remedy, Unread};
pub(crate) use pointer::{Pointed, Pointer, use_pointed, use_pointer};
pub(crate) use reducer::Action;

use crate::browser::worker::Worker;

#[derive(Clone, Default)]
pub(crate) struct State {
    /// What the user asked for. The analysis follows it.
    pub open: Open,
    pub link: Link,
    /// The last analysis that was finished.
    pub analysed: Option<Analysed>,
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

/// A project, and the name that the browser's storage knows it by.
#[derive(Clone, Default)]
pub(crate) struct Open {
    /// Empty until the first project has been opened.
    pub id: Rc<str>,
    pub project: Rc<Project>,
}

pub(crate) const SAMPLE: &str = "sample.json";
/// The ten sentences, with a contrast of their own.
pub(crate) const TINY: &str = "tiny.json";

/// Starts the id of a project that came from this site; its path follows.
const FROM_SITE: &str = "site:";

impl Open {
    /// A corpus of this site has one id, so that work on it is found again through the same link.
    pub(crate) fn id_of_site(path: &str) -> String {
        format!("{FROM_SITE}{path}")
    }

    pub(crate) fn site_of(id: &str) -> Option<&str> {
        id.strip_prefix(FROM_SITE)
    }

    pub(crate) fn new(project: Project) -> Self {
        let id = format!(
            "{:x}-{:x}",
            js_sys::Date::now() as u64,
            (js_sys::Math::random() * 1e12) as u64
        );
        Self { id: id.into(), project: Rc::new(project) }
    }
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
}

impl PartialEq for Analysed {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.engine, &other.engine) && self.open == other.open
    }
}

/// Something to be read.
#[derive(Clone, PartialEq)]
pub(crate) enum Delivery {
    /// Joins the open project, or starts one in place of the sample.
    Files { files: Vec<InputFile>, role: Role, options: Options },
    /// A project to open: with no id, the one used last. The settings are those of a link.
    Project { id: Option<String>, settings: Option<Settings> },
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
        let corpus = Open::site_of(&self.open.id).map(String::from);
        Address { link, settings: self.project().settings.clone(), corpus }.fragment()
    }

    /// For an anchor to a view, or to a page of it.
    pub(crate) fn href(&self, view: View, page: &str) -> String {
        self.address_of(Link { view, page: page.into(), ..self.link.clone() })
    }

    /// Whether what the page shows still has to catch up with what was asked.
    pub(crate) fn is_busy(&self) -> bool {
        !self.deliveries.is_empty()
            || !(self.failed || self.analysed.as_ref().is_some_and(|done| done.open == self.open))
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
pub(crate) struct Dispatch(pub Callback<Action>);

#[hook]
pub(crate) fn use_dispatch() -> Dispatch {
    use_context().expect("the app provides the dispatcher")
}

impl Dispatch {
    pub(crate) fn send(&self, action: Action) {
        self.0.emit(action);
    }

    pub(crate) fn error(&self, text: impl Into<String>) {
        self.send(Action::Notify(Notice::error(text)));
    }

    /// Changes the project. The analysis, the address and the stored copy follow.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut Project) + 'static) {
        self.send(Action::Edit(Box::new(change)));
    }

    /// Changes where the user is.
    pub(crate) fn navigate(&self, change: impl FnOnce(&mut Link) + 'static) {
        self.send(Action::Navigate(Box::new(change)));
    }

    /// A handler that sends an action.
    pub(crate) fn on<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.0.reform(action)
    }

    /// A handler that changes the project.
    pub(crate) fn on_edit<T: 'static>(
        &self,
        change: impl Fn(&mut Project, T) + Clone + 'static,
    ) -> Callback<T> {
        self.on(move |value| {
            let change = change.clone();
            Action::Edit(Box::new(move |project| change(project, value)))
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
            Action::Deliver(Delivery::Files { files, role, options: Options::default() })
        })
    }
}

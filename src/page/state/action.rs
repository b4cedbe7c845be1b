//! How each action changes the state.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use termsift::internal::{History, Step};
use termsift_project::{Document, GoldList, Link, Project, ProjectId};
use termsift_rank::{FetchedCounts, Settings};
use yew::Reducible;

use super::{
    Analysed, Delivery, Destination, Notice, Open, Outcome, Progress, Question, Remedy, Same, State,
};

type Edit = Box<dyn FnOnce(&mut Project)>;

pub(crate) enum Action {
    /// An edit is dropped unless the project that it was meant for is still open.
    Edit(ProjectId, Edit),
    /// An edit that can be undone.
    Change(ProjectId, Step, Edit),
    /// Says what the last change did, and offers Undo and perhaps one thing more.
    Announce(ProjectId, Option<Remedy>),
    Undo,
    Redo,

    Navigate(Box<dyn FnOnce(&mut Link)>),
    /// The address has changed. It brings no settings after Back, Forward or a reload.
    Follow {
        link: Link,
        project: Option<ProjectId>,
        settings: Option<Settings>,
    },
    /// The settings of the link that opened the project.
    LinkSettings(Settings),
    Open(Open),
    /// The project that the address names is not in this browser.
    Absent(ProjectId),
    /// The open project as another tab has saved it, which this one had not changed.
    CatchUp(Open),
    /// Two tabs have changed the project with this id at once, so this one goes on with a copy.
    Fork(ProjectId),
    /// Storage has dealt with this state of the project.
    Saved(Open),

    Deliver(Delivery),
    /// The first delivery is dealt with.
    Delivered,
    /// Drops the files that are being read or analysed.
    Cancel,
    Import(Project),
    Add(Vec<Document>, Destination),
    AddTranslations(Vec<Document>),
    /// Translations, each after the name of its original.
    Pair(Vec<(String, Document)>),
    SetGold(GoldList, Option<Remedy>),
    /// The counts in the file of this name.
    AddCounts(String, FetchedCounts),
    Ask(Question),
    /// The first question is dealt with.
    Answered,

    Progress(Progress),
    Analysed(Analysed),
    /// The analysis gave up, for this reason.
    Failed(String),
    Retry,

    Notify(Notice),
    NotifyAll(Vec<Notice>),
    Dismiss(Notice),
    DismissAll,
    Report(Option<Same<Outcome>>),
    TextColumn(String),
    ProxyToken(String),
    ShowSettings(bool),
    Tour(Option<usize>),
}

thread_local!(static NEWEST: RefCell<Weak<State>> = const { RefCell::new(Weak::new()) });

/// The state after the last action. A busy page puts its drawing off, so the drawn one can be older.
pub(crate) fn newest() -> Option<Rc<State>> {
    NEWEST.with_borrow(Weak::upgrade)
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        if matches!(&action, Action::Progress(progress) if self.progress.as_ref() == Some(progress))
        {
            return self;
        }
        let mut state = (*self).clone();
        state.apply(action);
        if !state.is_busy() {
            state.progress = None;
        }
        let state = Rc::new(state);
        NEWEST.set(Rc::downgrade(&state));
        state
    }
}

impl State {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(id, _)
            | Action::Change(id, ..)
            | Action::Announce(id, _)
            | Action::Fork(id)
                if id != self.open.id => {}
            Action::Edit(_, change) => self.edit(change),
            Action::Change(_, step, change) => self.change(step, change),
            Action::Announce(_, remedy) => self.announce(remedy),
            Action::Undo => self.revisit(History::undo, "Undone", Remedy::Redo),
            Action::Redo => self.revisit(History::redo, "Done again", Remedy::Undo),

            Action::Navigate(change) => change(&mut self.link),
            Action::Follow { link, project, settings } => self.follow(link, project, settings),
            Action::LinkSettings(settings) => self.take_link_settings(settings),
            Action::Open(open) => self.switch_to(open),
            Action::Absent(id) => {
                self.switch_to(Open::without_work(id.clone(), Project::default()));
                self.absent = Some(id);
            }
            Action::CatchUp(open) => self.open = open,
            Action::Fork(_) => self.fork(),
            Action::Saved(open) => self.saved = open,

            Action::Deliver(delivery) => self.deliver(delivery),
            Action::Delivered => {
                self.deliveries = self.deliveries.iter().skip(1).cloned().collect()
            }
            Action::Cancel => self.cancel(),
            Action::Import(project) => self.import(project),
            Action::Add(documents, destination) => self.add(documents, destination),
            Action::AddTranslations(documents) => self.add_translations(documents),
            Action::Pair(pairs) => self.pair(pairs),
            Action::SetGold(gold, remedy) => self.set_gold(gold, remedy),
            Action::AddCounts(name, counts) => self.add_counts(&name, counts),
            Action::Ask(question) => self.questions.push(Rc::new(question)),
            Action::Answered => self.questions = self.questions.iter().skip(1).cloned().collect(),

            Action::Progress(progress) => self.progress = Some(progress),
            Action::Analysed(analysed) if analysed.open.id != self.open.id => {}
            Action::Analysed(analysed) => (self.analysed, self.previous) = (Some(analysed), None),
            Action::Failed(reason) => {
                self.failed = true;
                self.analysed.take_if(|analysed| analysed.engine.is_dead());
                self.notify(Notice::error(reason).offering(Remedy::Retry));
            }
            Action::Retry => self.retry(),

            Action::Notify(notice) => self.notify(notice),
            Action::NotifyAll(notices) => self.notices.extend(notices),
            Action::Dismiss(notice) => self.notices.retain(|other| *other != notice),
            Action::DismissAll => self.notices.clear(),
            Action::Report(outcome) => self.outcome = outcome,
            Action::TextColumn(column) => self.text_column = column,
            Action::ProxyToken(token) => self.proxy_token = token,
            Action::ShowSettings(shown) => self.settings_shown = shown,
            Action::Tour(step) => self.tour = step,
        }
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Project)) {
        self.open.edit(change);
        // Going back would now throw work away.
        let goes_back = |remedy: &Remedy| matches!(remedy, Remedy::GoBack(_));
        self.outcome.take_if(|outcome| outcome.0.remedies.iter().any(goes_back));
        if self.failed {
            self.retry();
        }
    }

    pub(super) fn change(&mut self, step: Step, change: impl FnOnce(&mut Project)) {
        let before = self.open.project.clone();
        self.edit(change);
        self.history.record(step, &before, &self.open.project);
        self.outcome = None;
    }

    pub(super) fn announce(&mut self, remedy: Option<Remedy>) {
        let remedies = [Remedy::Undo].into_iter().chain(remedy);
        self.outcome = self.history.next_undo().map(|step| Outcome::new(&step.label, remedies));
    }

    fn revisit(
        &mut self,
        travel: fn(&mut History, &mut Project) -> Option<Step>,
        verb: &str,
        way_back: Remedy,
    ) {
        let mut project = self.project().clone();
        let Some(step) = travel(&mut self.history, &mut project) else { return };
        self.edit(|open| *open = project);
        self.outcome = Some(Outcome::new(format!("{verb}: {}", step.label), [way_back]));
        self.revisited = Some(Same::new(step));
    }

    pub(super) fn retry(&mut self) {
        self.failed = false;
        self.attempt += 1;
        self.notices.retain(|notice| notice.remedy != Some(Remedy::Retry));
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn deliver(&mut self, mut delivery: Delivery) {
        match &mut delivery {
            Delivery::Files { options, .. } => {
                let typed = Some(self.text_column.trim()).filter(|column| !column.is_empty());
                options.text_column = options.text_column.take().or(typed.map(String::from));
            }
            Delivery::Project { .. } => self.link.unselect(),
            Delivery::Discard(_) => {}
        }
        if self.deliveries.is_empty() && self.analysed.is_some() {
            self.notices.retain(|notice| notice.remedy.is_some());
        }
        self.deliveries.push(Rc::new(delivery));
    }

    fn cancel(&mut self) {
        self.deliveries.clear();
        match self.analysed.clone().or(self.previous.clone()).map(|analysed| analysed.open) {
            Some(before) if before.id != self.open.id => self.switch_to(before),
            Some(before) => {
                self.outcome = None;
                self.edit(|project| {
                    project.set_documents(before.project.documents.clone());
                    project.language.clone_from(&before.project.language);
                });
            }
            // There is nothing to go back to, and a stored project must not lose its documents.
            None => self.switch_to(Open::blank()),
        }
    }
}

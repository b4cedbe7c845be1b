//! How a component sends actions.

use termsift::internal::Step;
use termsift_app::jobs::file::InputFile;
use termsift_project::{Link, Project, ProjectId, Role};
use yew::prelude::*;

use super::{Action, Delivery, Notice, Purpose};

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

    pub(crate) fn error(&self, error: impl ToString) {
        self.send(Action::Notify(Notice::error(error)));
    }

    /// Changes the project. The analysis, the address and the stored copy follow.
    pub(crate) fn edit(&self, change: impl FnOnce(&mut Project) + 'static) {
        self.send(Action::Edit(self.project.clone(), Box::new(change)));
    }

    /// The same, as a step that can be undone.
    pub(crate) fn change(&self, step: Step, change: impl FnOnce(&mut Project) + 'static) {
        self.send(Action::Change(self.project.clone(), step, Box::new(change)));
    }

    /// The same again, and the page says what was done and offers Undo.
    pub(crate) fn announce(&self, label: String, change: impl FnOnce(&mut Project) + 'static) {
        self.change(Step::new(label), change);
        self.send(Action::Announce(self.project.clone(), None));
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

    /// A handler that changes the project, says so, and offers Undo.
    pub(crate) fn on_announce<T: 'static>(
        &self,
        label: String,
        change: impl FnOnce(&mut Project) + Clone + 'static,
    ) -> Callback<T> {
        let dispatch = self.clone();
        Callback::from(move |_| dispatch.announce(label.clone(), change.clone()))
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
        self.on_files_for(Purpose::Corpus(role))
    }

    pub(crate) fn on_files_for(&self, purpose: Purpose) -> Callback<Vec<InputFile>> {
        self.on(move |files| Action::Deliver(Delivery::files(files, purpose)))
    }
}

//! Saves every change of the open project, in order.

use futures::StreamExt;
use futures::channel::mpsc;
use termsift_project::{Address, Project, ProjectId};
use termsift_rank::Settings;
use yew::prelude::*;

use super::storage::{self, Refusal};
use super::task::until_cleanup;
use crate::browser::preferences;
use crate::state::{Action, Dispatch, Notice, Open, Remedy, use_dispatch, use_store};

/// The preference that holds the id of the project used last.
pub(super) const LAST_PROJECT: &str = "project";

#[hook]
pub(super) fn use_autosave() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let queue = use_mut_ref(|| None::<mpsc::UnboundedSender<Open>>);
    use_effect_with((), {
        let queue = queue.clone();
        move |_| {
            let (sender, changes) = mpsc::unbounded();
            queue.replace(Some(sender));
            until_cleanup(save_each(changes, dispatch))
        }
    });
    let is_absent = state.is_absent();
    use_effect_with(state.open.clone(), move |open| {
        if let Some(queue) = queue.borrow().as_ref().filter(|_| !open.id.is_unset() && !is_absent) {
            let _ = queue.unbounded_send(open.clone());
        }
    });
}

async fn save_each(changes: mpsc::UnboundedReceiver<Open>, dispatch: Dispatch) {
    let mut batches = changes.ready_chunks(64);
    while let Some(batch) = batches.next().await {
        // Of several changes to one project, the last holds them all.
        for open in batch.chunk_by(|a, b| a.id == b.id).filter_map(<[Open]>::last) {
            preferences::set(LAST_PROJECT, open.id.as_str());
            if open.untouched.is_some() {
                keep_in_tab(open);
                continue;
            }
            match storage::save(open).await {
                Ok(()) => {}
                Err(Refusal::Outdated) => dispatch.send(Action::Fork(open.id.clone())),
                Err(refusal) => dispatch.send(Action::Notify(unsaved(&open.project, refusal))),
            }
        }
        dispatch.send(Action::Saved(batch.last().expect("a batch is never empty").clone()));
    }
}

fn unsaved(project: &Project, refusal: Refusal) -> Notice {
    let text = format!(
        "“{}” is not being saved: {}. Save it as a file to keep your work.",
        project.name,
        refusal.cause()
    );
    Notice::error(text).offering(Remedy::SaveFile)
}

/// A project that holds no work is not stored, but this tab remembers its settings.
fn keep_in_tab(open: &Open) {
    let address = Address { settings: open.project.settings.clone(), ..Address::default() };
    preferences::set_for_tab(&tab_entry(&open.id), &address.fragment());
}

pub(super) fn settings_in_tab(id: &ProjectId) -> Option<Settings> {
    Some(Address::parse(&preferences::get(&tab_entry(id))?).0.settings)
}

fn tab_entry(id: &ProjectId) -> String {
    format!("settings.{}", id.as_str())
}

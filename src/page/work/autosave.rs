//! Saves every change of the open project, in order, and follows what other tabs save.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use termsift_project::Project;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;
use yew::prelude::*;

use super::storage::{self, StorageError};
use super::task::until_cleanup;
use super::unstored;
use crate::browser::{document, window};
use crate::state::{
    Action, Dispatch, Notice, Open, Remedy, State, newest, use_dispatch, use_latest, use_store,
};

/// On it a tab says that it has saved.
const CHANNEL: &str = "termsift";

enum Job {
    Save(Open),
    CatchUp,
}

#[hook]
pub(super) fn use_autosave() {
    let (state, dispatch, latest) = (use_store(), use_dispatch(), use_latest());
    let queue = use_mut_ref(|| None::<mpsc::UnboundedSender<Job>>);
    use_effect_with((), {
        let queue = queue.clone();
        move |_| {
            let (sender, jobs) = mpsc::unbounded();
            queue.replace(Some(sender.clone()));
            let channel = BroadcastChannel::new(CHANNEL).ok();
            let look = move |_: &Event| {
                if !document().hidden() {
                    let _ = sender.unbounded_send(Job::CatchUp);
                }
            };
            let listeners = (
                channel
                    .as_ref()
                    .map(|channel| EventListener::new(channel, "message", look.clone())),
                EventListener::new(&document(), "visibilitychange", look),
                EventListener::new(&window(), "pagehide", |_| {
                    if let Some(state) = newest().filter(|state| !state.is_saved()) {
                        unstored::keep_last_changes(&state.open);
                    }
                }),
            );
            until_cleanup(async move {
                let _listeners = listeners;
                work_off(jobs, channel, &latest, &dispatch).await
            })
        }
    });
    let is_project = !state.open.id.is_unset() && !state.is_absent();
    use_effect_with(state.open.clone(), move |open| {
        if let Some(queue) = queue.borrow().as_ref().filter(|_| is_project) {
            let _ = queue.unbounded_send(Job::Save(open.clone()));
        }
    });
}

async fn work_off(
    jobs: mpsc::UnboundedReceiver<Job>,
    channel: Option<BroadcastChannel>,
    latest: &RefCell<Rc<State>>,
    dispatch: &Dispatch,
) {
    let mut batches = jobs.ready_chunks(64);
    while let Some(batch) = batches.next().await {
        let changes: Vec<&Open> = batch
            .iter()
            .filter_map(|job| if let Job::Save(open) = job { Some(open) } else { None })
            .collect();
        // Of several changes to one project, the last holds them all.
        for &open in changes.chunk_by(|a, b| a.id == b.id).filter_map(<[_]>::last) {
            if save(open, dispatch).await {
                let _ = channel.as_ref().map(|channel| channel.post_message(&JsValue::NULL));
            }
            dispatch.send(Action::Saved(open.clone()));
        }
        if changes.len() < batch.len() {
            catch_up(latest, dispatch).await;
        }
    }
}

/// Whether anything was written.
async fn save(open: &Open, dispatch: &Dispatch) -> bool {
    unstored::set_last_project(&open.id);
    if open.untouched.is_some() {
        unstored::keep_settings(open);
        return false;
    }
    match storage::save(open).await {
        Ok(has_written) => {
            unstored::forget(&open.id);
            ask_to_persist();
            return has_written;
        }
        Err(StorageError::Outdated) => dispatch.send(Action::Fork(open.id.clone())),
        Err(error) => dispatch.send(Action::Notify(unsaved(&open.project, error))),
    }
    false
}

/// A tab that has nothing unsaved takes what another has saved.
async fn catch_up(latest: &RefCell<Rc<State>>, dispatch: &Dispatch) {
    let open = latest.borrow().open.clone();
    let Ok(Some(stored)) = storage::read(&open.id, Some(open.project.clone())).await else {
        return;
    };
    let state = latest.borrow().clone();
    if state.open == open && !state.is_opening() && storage::supersedes(&stored, &open) {
        dispatch.send(Action::CatchUp(storage::take_in_hand(stored)));
    }
}

/// A browser that agrees no longer clears the site's storage to make room.
fn ask_to_persist() {
    thread_local!(static HAS_ASKED: Cell<bool> = const { Cell::new(false) });
    // Only a secure page can ask.
    if !HAS_ASKED.replace(true) && window().is_secure_context() {
        let _ = window().navigator().storage().persist();
    }
}

fn unsaved(project: &Project, error: StorageError) -> Notice {
    let text = format!(
        "“{}” is not being saved: {error}. Save it as a file to keep your work",
        project.name
    );
    Notice::error(text).offering(Remedy::SaveFile)
}

//! Saving files from the page.

use termsift_project::to_file;
use yew::prelude::*;

use crate::browser::{cause, save};
use crate::state::{Dispatch, use_dispatch, use_store};
use crate::work::site::PROJECT_EXTENSION;

/// Hands the user a file, or says why not.
pub(crate) fn download(dispatch: &Dispatch, name: &str, mime: &str, bytes: &[u8]) {
    if let Err(error) = save::file(name, mime, bytes) {
        dispatch.error(format!("{name} could not be saved: {}", cause(error)));
    }
}

#[component]
pub(crate) fn SaveProject() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let onclick = move |_| {
        let name = save::stem(&state.project().name) + PROJECT_EXTENSION;
        download(&dispatch, &name, "application/octet-stream", to_file(state.project()).as_bytes());
    };
    html! { <button class="save-project" {onclick}>{ "Save as a file" }</button> }
}

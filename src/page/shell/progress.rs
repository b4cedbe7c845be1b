//! How far reading and analysis have come, and the way to stop them.

use yew::prelude::*;

use crate::state::{Action, use_dispatch, use_store};

#[component]
pub(crate) fn ProgressBar() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    if !state.is_busy() {
        return Html::default();
    }
    let (label, percent) = state
        .progress
        .as_ref()
        .map_or(("Scoring", None), |progress| (&progress.label, progress.percent));
    html! {
        <div class="progress" role="status">
            <label>
                { format!("{label}…") }
                <progress max="100" value={percent.map(|percent| percent.to_string())} />
            </label>
            if state.progress.is_some() {
                <button id="cancel" onclick={dispatch.on(|_| Action::Cancel)}>{ "Cancel" }</button>
            }
        </div>
    }
}

//! Adds a missed term: words selected in a `.selectable` text become an accepted term.

use termsift::internal::{Edit, Step};
use termsift_app::engine::review::GetConceptRef;
use termsift_project::Verdict;
use yew::prelude::*;

use super::selected::{keep_selection, use_selected_text};
use crate::state::{Dispatch, State, use_dispatch, use_store};

pub(crate) fn accept_phrase(phrase: String, state: &State, dispatch: Dispatch) {
    let step = Step::new(format!("Accepted “{phrase}”"));
    let Some(row) =
        state.analysed.as_ref().map(|analysed| analysed.engine.ask(&GetConceptRef(phrase)))
    else {
        return;
    };
    yew::platform::spawn_local(async move {
        if let Ok(row) = row.await {
            dispatch.change(step, |project| {
                Edit::Judge(vec![row], Some(Verdict::Accepted)).apply(project)
            });
        }
    });
}

#[component]
pub(crate) fn AddSelection() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let (selected, added) = (use_selected_text(".selectable"), use_state_eq(|| None));
    match selected.and_then(|selected| selected.phrase) {
        Some(phrase) if added.as_ref() == Some(&phrase) => {
            html! {
                <span class="note" role="status">
                    { format!("“{phrase}” is among the accepted terms.") }
                </span>
            }
        }
        Some(phrase) => {
            let label = format!("Add “{phrase}” as a term");
            let onclick = move |_| {
                added.set(Some(phrase.clone()));
                accept_phrase(phrase.clone(), &state, dispatch.clone());
            };
            html! {
                <button class="add-selection primary" {onclick} onmousedown={keep_selection}>
                    { label }
                </button>
            }
        }
        None => html! { <span class="note">{ "Select words to add a missed term." }</span> },
    }
}

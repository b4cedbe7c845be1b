//! Adds a missed term: words selected in a `.selectable` text become an accepted term.

use gloo_events::EventListener;
use termsift::internal::{Edit, Step, tidy_phrase};
use termsift_app::engine::review::GetConceptRef;
use termsift_project::Verdict;
use yew::prelude::*;

use crate::browser::{document, window};
use crate::state::{Dispatch, State, use_dispatch, use_store};

fn selected() -> Option<String> {
    let selection = window().get_selection().ok()??;
    selection.anchor_node()?.parent_element()?.closest(".selectable").ok()??;
    tidy_phrase(&String::from(selection.to_string()))
}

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
    let (phrase, added) = (use_state_eq(|| None), use_state_eq(|| None));
    use_effect_with((), {
        let phrase = phrase.setter();
        move |_| {
            let listener =
                EventListener::new(&document(), "selectionchange", move |_| phrase.set(selected()));
            move || drop(listener)
        }
    });
    match (*phrase).clone() {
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
            // Pressing a button would clear the selection before the click.
            html! {
                <button
                    class="add-selection primary"
                    {onclick}
                    onmousedown={|event: MouseEvent| event.prevent_default()}
                >
                    { label }
                </button>
            }
        }
        None => html! { <span class="note">{ "Select words to add a missed term." }</span> },
    }
}

//! Adds a missed term: words selected in a `.selectable` text become an accepted entry.

use std::rc::Rc;

use gloo_events::EventListener;
use termsift_app::engine::review::EntryFor;
use termsift_project::{Entry, Verdict};
use yew::prelude::*;

use crate::browser::{document, window};
use crate::state::{Dispatch, State, use_dispatch, use_store};

const MOST_WORDS: usize = 10;

fn selected() -> Option<String> {
    let selection = window().get_selection().ok()??;
    selection.anchor_node()?.parent_element()?.closest(".selectable").ok()??;
    tidy(&String::from(selection.to_string()))
}

/// The words on one line, without the punctuation that a selection often catches.
pub(crate) fn tidy(text: &str) -> Option<String> {
    let text =
        text.trim_matches(|letter: char| letter.is_whitespace() || ".,;:!?\"“”".contains(letter));
    let words: Vec<&str> = text.split_whitespace().take(MOST_WORDS + 1).collect();
    (1..=MOST_WORDS).contains(&words.len()).then(|| words.join(" "))
}

pub(crate) fn accept_phrase(phrase: String, state: &State, dispatch: Dispatch) {
    let Some(entry) =
        state.analysed.as_ref().map(|analysed| analysed.engine.ask(&EntryFor(phrase)))
    else {
        return;
    };
    yew::platform::spawn_local(async move {
        if let Ok(entry) = entry.await {
            dispatch.edit(|project| {
                Rc::make_mut(&mut project.review)
                    .put(Entry { verdict: Some(Verdict::Accepted), ..entry })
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

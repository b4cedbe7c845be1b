//! The stop list, the known terms, and adding a term by hand.

use std::rc::Rc;

use termsift::internal::{Step, tidy_phrase};
use termsift_project::Review;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::add_selection::accept_phrase;
use crate::widgets::controls::{sets, use_own_text};
use crate::widgets::figures::count;
use crate::widgets::layout::Dialog;
use crate::widgets::list_file::{ListFile, extend_list};

#[component]
pub(super) fn Lists() -> Html {
    let (state, dispatch, shown) = (use_store(), use_dispatch(), use_state_eq(|| false));
    let added = use_state_eq(String::new);
    let review = &state.project().review;
    let list = |id: &'static str,
                title: &str,
                about: &str,
                terms: &[String],
                field: fn(&mut Review) -> &mut Vec<String>| {
        let retype = {
            let (dispatch, step) =
                (dispatch.clone(), Step::new(format!("Changed the {}", title.to_lowercase())));
            Callback::from(move |event: Event| {
                let text = event.target_unchecked_into::<HtmlInputElement>().value();
                let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
                let terms = lines.map(String::from).collect();
                dispatch.change(step.clone(), move |project| {
                    *field(Rc::make_mut(&mut project.review)) = terms
                });
            })
        };
        let onread = extend_list(&dispatch, title.to_lowercase(), field);
        html! {
            <div class="stack" data-drop={format!("{id}-file")}>
                <h3>
                    <label for={id}>{ title }</label>
                    { " " }
                    <span class="badge">{ count(terms.len()) }</span>
                </h3>
                <p class="note">{ about }</p>
                <Lines {id} text={terms.join("\n")} onchange={retype} />
                <div>
                    <ListFile id={format!("{id}-file")} {onread}>{ "Add from a file" }</ListFile>
                </div>
            </div>
        }
    };
    let add = {
        let (state, dispatch, added) = (state.clone(), dispatch.clone(), added.setter());
        move |event: KeyboardEvent| {
            if event.key() != "Enter" || event.is_composing() {
                return;
            }
            let input: HtmlInputElement = event.target_unchecked_into();
            let outcome = match tidy_phrase(&input.value()) {
                Some(phrase) => {
                    accept_phrase(phrase.clone(), &state, dispatch.clone());
                    input.set_value("");
                    // The keys go back to the list.
                    let _ = input.blur();
                    format!("“{phrase}” is among the accepted terms.")
                }
                None if input.value().trim().is_empty() => String::new(),
                None => "A term has from one to ten words.".into(),
            };
            added.set(outcome);
        }
    };
    html! {
        <>
            <span class="adding">
                <input
                    id="add-term"
                    placeholder="A missed term, then Enter"
                    aria-label="Type a missed term, then Enter"
                    onkeydown={add}
                    onfocus={sets(&added, String::new())}
                />
                <span id="added" class="note" role="status">{ (*added).clone() }</span>
            </span>
            <button id="open-lists" onclick={sets(&shown, true)}>{ "Lists…" }</button>
            if *shown {
                <Dialog id="lists" title="Lists" onclose={sets(&shown, false)}>
                    <p class="note">
                        { "One word or phrase a line. Case and plurals do not matter, and no score changes." }
                    </p>
                    <div class="plot-pair">
                        { list("stop-list", "Stop list", "Hidden from every list and export.", &review.stop_list, |review| &mut review.stop_list) }
                        { list("known-terms", "Known terms", "Already in your glossary, so left out of “To do”.", &review.known_terms, |review| &mut review.known_terms) }
                    </div>
                    <div>
                        <button id="lists-done" class="primary" onclick={sets(&shown, false)}>
                            { "Done" }
                        </button>
                    </div>
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LinesProps {
    id: AttrValue,
    text: AttrValue,
    onchange: Callback<Event>,
}

#[component]
fn Lines(props: &LinesProps) -> Html {
    let node = use_own_text(&props.text);
    html! { <textarea ref={node} id={&props.id} rows="10" onchange={&props.onchange} /> }
}

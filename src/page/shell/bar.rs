//! The bar at the top: the views, the two ways in, and the settings.

use termsift_project::View;
use termsift_rank::CandidateSet;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::theme;
use crate::browser::document;
use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::controls::Segmented;

#[component]
pub(crate) fn Bar() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let tab = |view: View| {
        let current = (view == state.link.view).then_some("page");
        html! {
            <a
                href={state.href(view, "")}
                data-view={view.label().to_lowercase()}
                aria-current={current}
            >
                { view.label() }
            </a>
        }
    };
    let skip = |_| {
        let main = document().query_selector("main").ok().flatten();
        let _ = main.map(|main| main.unchecked_into::<HtmlElement>().focus());
    };
    let (shown, changes) = (state.settings_shown, state.project().settings.changes().len());
    html! {
        <header class="bar">
            <button class="skip" onclick={skip}>{ "Skip to the view" }</button>
            <a class="wordmark" href={state.href(View::Rankings, "")}>
                <svg
                    viewBox="0 0 22 22"
                    aria-hidden="true"
                    fill="none"
                    stroke-width="3"
                    stroke-linecap="round"
                >
                    <path d="M2 3.5h18" stroke="var(--blue)" />
                    <path d="M4.5 8.5h13" stroke="var(--vermilion)" />
                    <path d="M7 13.5h8" stroke="var(--green)" />
                    <path d="M9.5 18.5h3" stroke="var(--purple)" />
                </svg>
                { "Termsift" }
            </a>
            <nav aria-label="Views">{ for View::ALL.map(tab) }</nav>
            <WaysIn />
            <div class="tools">
                <button
                    id="open-settings"
                    aria-expanded={shown.to_string()}
                    onclick={dispatch.on(move |_| Action::ShowSettings(!shown))}
                >
                    { "Settings" }
                    if changes > 0 {
                        { " " }
                        <span class="badge">
                            { changes }
                            <span class="unseen">{ " changed" }</span>
                        </span>
                    }
                </button>
                <button
                    id="theme"
                    class="quiet"
                    aria-label="Switch between light and dark"
                    title="Light or dark"
                    onclick={|_| theme::toggle()}
                >
                    <svg viewBox="0 0 18 18" aria-hidden="true">
                        <circle
                            cx="9"
                            cy="9"
                            r="7.25"
                            fill="none"
                            stroke="currentColor"
                            stroke-width="1.5"
                        />
                        <path d="M9 2a7 7 0 0 1 0 14z" fill="currentColor" />
                    </svg>
                </button>
            </div>
        </header>
    }
}

#[component]
fn WaysIn() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let onchange = move |finding: bool| {
        let (set, view) = if finding {
            (CandidateSet::Wide, View::Review)
        } else {
            (CandidateSet::Maximal, View::Rankings)
        };
        dispatch.edit(move |project| project.settings.candidates = set);
        dispatch.navigate(move |link| {
            link.go(view, "");
            link.unselect();
        });
    };
    let options = vec![(false, "Compare the measures".into()), (true, "Find terms".into())];
    let finding = state.project().settings.candidates == CandidateSet::Wide;
    html! {
        <Segmented<bool>
            id="ways-in"
            label="What you came to do"
            {options}
            value={finding}
            {onchange}
        />
    }
}

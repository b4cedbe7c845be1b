//! The bar at the top: the two workspaces, the views of the one on show, and the tools.

use gloo_events::EventListener;
use termsift_project::{View, Workspace};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::share::Share;
use super::theme;
use crate::browser::document;
use crate::state::{Action, State, use_dispatch, use_store};
use crate::wording::language_name;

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
    let views = state.link.workspace.views().iter().copied().chain([View::Corpus]);
    if state.link.presenting {
        return html! { <EndPresenting /> };
    }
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
            { workspaces(&state) }
            <nav aria-label="Views">{ for views.map(tab) }</nav>
            <div class="tools">
                if let Some(step) = state.history.next_undo() {
                    <button
                        id="undo-last"
                        class="quiet"
                        title={format!("Undo: {}", step.label)}
                        onclick={dispatch.on(|_| Action::Undo)}
                    >
                        { "Undo" }
                    </button>
                }
                if !state.project().documents.is_empty() {
                    <a
                        id="project-language"
                        class="badge"
                        href={state.href(View::Corpus, "")}
                        title="The language of the corpus. Change it under Corpus."
                    >
                        { language_name(state.project().language()) }
                    </a>
                }
                <Share />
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

fn workspaces(state: &State) -> Html {
    let anchor = |workspace: Workspace| {
        let mut link = state.link.clone();
        link.go(workspace.views()[0], "");
        link.unselect();
        html! {
            <a
                href={state.address_of(link)}
                data-workspace={workspace.name()}
                aria-current={(workspace == state.link.workspace).then_some("true")}
            >
                { workspace.label() }
            </a>
        }
    };
    html! {
        <div id="ways-in" class="segmented" role="navigation" aria-label="Workspaces">
            { for Workspace::ALL.map(anchor) }
        </div>
    }
}

/// Takes the place of the bar while presenting.
#[component]
fn EndPresenting() -> Html {
    let end = use_dispatch().on_navigate(|link, ()| (link.presenting, link.figure) = (false, None));
    use_effect_with((), {
        let end = end.clone();
        move |_| {
            let listener = EventListener::new(&document(), "keydown", move |event| {
                let is_for_a_panel =
                    document().query_selector("dialog, .panel").is_ok_and(|open| open.is_some());
                if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" && !is_for_a_panel {
                    end.emit(());
                }
            });
            move || drop(listener)
        }
    });
    html! {
        <header class="end-presenting">
            <button id="end-presenting" class="quiet" onclick={end.reform(|_| ())}>
                { "End the presentation" }
            </button>
        </header>
    }
}

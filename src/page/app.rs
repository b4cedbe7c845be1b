//! Holds the state, and sets the parts of the page side by side.

use std::rc::Rc;

use termsift_project::{View, Workspace};
use yew::prelude::*;

use crate::shell::{
    AbsentProject, Bar, DropTarget, Fetching, Notices, OutcomeLine, ProgressBar, Questions,
};
use crate::state::{Dispatch, Pointed, Pointer, Same, State, use_store};
use crate::views::{
    corpus, evaluate, glossary, learn, models, rankings, read, review, settings, term, unithood,
};
use crate::widgets::layout::ViewHead;
use crate::widgets::notation::references;
use crate::work::Work;

#[component]
pub(crate) fn App() -> Html {
    let state = use_reducer(State::default);
    let actions = use_memo((), {
        let dispatcher = state.dispatcher();
        |_| Callback::from(move |action| dispatcher.dispatch(action))
    });
    let dispatch = Dispatch { actions: (*actions).clone(), project: state.open.id.clone() };
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <ContextProvider<Same<State>> context={Same(Rc::new((*state).clone()))}>
                <Work />
                <PointerScope />
            </ContextProvider<Same<State>>>
        </ContextProvider<Dispatch>>
    }
}

/// Apart from [`App`], so that pointing redraws only what lights up.
#[component]
fn PointerScope() -> Html {
    let pointed = use_state_eq(|| None);
    html! {
        <ContextProvider<Pointer> context={Pointer(pointed.setter())}>
            <ContextProvider<Option<Pointed>> context={(*pointed).clone()}>
                <Page />
            </ContextProvider<Option<Pointed>>>
        </ContextProvider<Pointer>>
    }
}

fn view(state: &State) -> Html {
    match state.link.view {
        View::Corpus => html! { <corpus::Corpus /> },
        _ if state.is_absent() => html! { <AbsentProject /> },
        // A verdict given now would be on a candidate of the corpus before.
        _ if state.link.workspace == Workspace::Find && state.is_loading() => html! {
            <ViewHead title={state.link.view.label()} lede={html! { "Waiting for the candidates…" }} />
        },
        View::Rankings => html! { <rankings::Rankings /> },
        View::Unithood => html! { <unithood::Unithood /> },
        View::Models => html! { <models::Models /> },
        View::Evaluate => html! { <evaluate::Evaluate /> },
        View::Learn => html! { <learn::Learn /> },
        View::Review => html! { <review::Review /> },
        View::Glossary => html! { <glossary::Glossary /> },
        View::Read => html! { <read::Read /> },
    }
}

#[component]
fn Page() -> Html {
    let state = use_store();
    html! {
            <Fetching>
                <Bar />
                <div class={classes!("workspace", state.link.presenting.then_some("presenting"))}>
                    <main
                        tabindex="-1"
                        data-ready={(!state.is_busy() && !state.open.id.is_unset()).to_string()}
                        data-saved={state.is_saved().to_string()}
                    >
                        <Notices />
                        // Nothing that a view holds of one project may outlive it.
                        <div
                            key={state.open.id.as_str()}
                            class={classes!("view", state.link.view.label().to_lowercase())}
                        >
                            { view(&state) }
                            if state.link.workspace == Workspace::Compare { { references() } }
                        </div>
                    </main>
                    if let Some(term) = &state.link.term { <term::TermPanel term={term.clone()} /> }
                    if state.settings_shown { <settings::SettingsPanel /> }
                </div>
                <div class="floating"><OutcomeLine /><ProgressBar /></div>
    <Questions />
                <DropTarget />
                <learn::Tour />
            </Fetching>
        }
}

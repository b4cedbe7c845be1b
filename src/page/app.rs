//! Holds the state, and sets the parts of the page side by side.

use std::rc::Rc;

use termsift_project::View;
use yew::prelude::*;

use crate::shell::{Bar, DropTarget, Fetching, Notices, ProgressBar};
use crate::state::{Dispatch, Pointed, Pointer, Same, State, use_store};
use crate::views::{corpus, evaluate, learn, models, rankings, review, settings, term, unithood};
use crate::work::Work;

#[component]
pub(crate) fn App() -> Html {
    let state = use_reducer(State::default);
    let dispatch = use_memo((), {
        let dispatcher = state.dispatcher();
        |_| Dispatch(Callback::from(move |action| dispatcher.dispatch(action)))
    });
    html! {
        <ContextProvider<Dispatch> context={(*dispatch).clone()}>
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

#[component]
fn Page() -> Html {
    let state = use_store();
    let view = match state.link.view {
        View::Rankings => html! { <rankings::Rankings /> },
        View::Corpus => html! { <corpus::Corpus /> },
        View::Unithood => html! { <unithood::Unithood /> },
        View::Models => html! { <models::Models /> },
        View::Evaluate => html! { <evaluate::Evaluate /> },
        View::Review => html! { <review::Review /> },
        View::Learn => html! { <learn::Learn /> },
    };
    html! {
        <Fetching>
            <Bar />
            <div class="workspace">
                <main
                    tabindex="-1"
                    data-ready={(!state.is_busy() && !state.open.id.is_empty()).to_string()}
                    data-saved={(state.saved == state.open).to_string()}
                >
                    <Notices />
                    <div class={classes!("view", state.link.view.label().to_lowercase())}>
                        { view }
                    </div>
                </main>
                if let Some(term) = &state.link.term { <term::TermPanel term={term.clone()} /> }
                if state.settings_shown { <settings::SettingsPanel /> }
            </div>
            <ProgressBar />
            <DropTarget />
            <learn::Tour />
        </Fetching>
    }
}

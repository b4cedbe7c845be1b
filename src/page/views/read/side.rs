//! Beside the page: the chosen term, or the concordance of any words.

use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::concept::{ConceptEditor, Editing};
use crate::widgets::contexts::Contexts;
use crate::widgets::controls::typed;
use crate::widgets::equivalents::TermPairing;
use crate::widgets::keys::leave_on_enter;

#[derive(Properties, PartialEq)]
pub(super) struct SideProps {
    pub editing: Option<Editing>,
    pub onsearch: Callback<()>,
}

#[component]
pub(super) fn Side(SideProps { editing, onsearch }: &SideProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let search = state.link.list.search.clone().unwrap_or_default();
    let oninput = dispatch.on_navigate(|link, event| {
        link.list.search = Some(typed(event)).filter(|it| !it.is_empty())
    });
    html! {
        <section id="in-hand" class="card" aria-label="Concordance">
            <input
                id="read-search"
                type="search"
                placeholder="Any words, for their concordance"
                aria-label="Any words, for their concordance"
                value={search.clone()}
                {oninput}
                onfocus={onsearch.reform(|_| ())}
                onkeydown={leave_on_enter}
            />
            if let Some(editing @ Editing { shown, .. }) = editing {
                <h2 lang={state.project().language().to_owned()}>{ &shown.term }</h2>
                <ConceptEditor editing={editing.clone()} />
                <TermPairing name={shown.key.clone()} />
                <Contexts name={shown.key.clone()} folded={shown.folded} onquote={editing.on_quote(&state)} />
            } else if search.trim().is_empty() {
                <p class="empty">{ "Choose a lit term, or search for any words." }</p>
            } else {
                <h2 class="unseen">{ &search }</h2>
                <Contexts name={search.trim().to_owned()} turns_pages=true />
            }
        </section>
    }
}

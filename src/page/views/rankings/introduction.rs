//! What Termsift does, in one line and one sentence of the corpus.

use termsift_app::engine::rankings::GetShowcase;
use termsift_course::sentences::Stretch;
use termsift_project::{Role, View};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{document, preferences};
use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::controls::FileButton;
use crate::widgets::term_link::term_link;
use crate::work::query::use_query_if;

const SEEN: &str = "introduced";

/// Whether the introduction is unfolded. It starts so until it has been seen with its sentence.
#[hook]
pub(super) fn use_introduction() -> UseStateHandle<bool> {
    use_state_eq(|| preferences::get(SEEN).is_none())
}

#[derive(Properties, PartialEq)]
pub(super) struct IntroductionProps {
    /// Choosing the sentence takes OT+, which must not hold the plots up.
    pub has_plots: bool,
    pub onclose: Callback<()>,
}

#[component]
pub(super) fn Introduction(props: &IntroductionProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let sentence = use_query_if(props.has_plots.then_some(GetShowcase)).unwrap_or_default();
    use_effect_with(sentence.is_empty(), |&is_waiting| {
        if !is_waiting {
            preferences::set(SEEN, "yes");
        }
    });
    let stretch = |stretch: &Stretch| match stretch {
        Stretch::Between(text) => html! { { text } },
        Stretch::Term { text, key } => html! { <mark>{ term_link(key, text) }</mark> },
        Stretch::Everyday { text, key } => {
            html! { <span class="everyday">{ term_link(key, text) }</span> }
        }
    };
    let close = props.onclose.reform(|_| {
        if let Some(opener) = document().get_element_by_id("introduce") {
            let _ = opener.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
    html! {
        <section id="introduction" class="screen-only" aria-label="What Termsift does">
            <div>
                <p class="claim">{ "Termsift finds the technical terms in your documents, and shows why." }</p>
                <p id="showcase" lang={state.project().language().to_owned()}>{ for sentence.iter().map(stretch) }</p>
                <p class="note">
                    if !sentence.is_empty() { { "Terms are lit and everyday words are grey: choose one to see why. " } }
                    { "Your files never leave this computer." }
                </p>
            </div>
            <div class="row">
                <a id="start-lessons" class="button" href={state.href(View::Learn, "")}>{ "Take the lessons" }</a>
                <FileButton id="add-files" class="primary" multiple=true onpick={dispatch.on_files(Role::Domain)}>
                    { "Use your own files" }
                </FileButton>
                <button id="start-tour" onclick={dispatch.on(|_| Action::Tour(Some(0)))}>{ "One-minute tour" }</button>
            </div>
            <button class="quiet fold" aria-label="Fold the introduction away" onclick={close}>{ "✕" }</button>
        </section>
    }
}

//! Any sentence, from the corpus or typed in, on its way from a parse to units.

mod arcs;
mod stepper;

use termsift_app::engine::sentence::GetTrace;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{NumberField, sets};
use super::figures::count;
use crate::state::{use_dispatch, use_store};
use crate::work::pool;
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(crate) struct SentenceProps {
    #[prop_or(GetTrace::Telling)]
    pub start: GetTrace,
    #[prop_or(true)]
    pub with_table: bool,
}

#[component]
pub(crate) fn Sentence(props: &SentenceProps) -> Html {
    let (dispatch, query, input) =
        (use_dispatch(), use_state_eq(|| props.start.clone()), use_node_ref());
    let thresholds = use_store().settings().unithood;
    let answer = use_query((*query).clone());
    let traced = answer.as_deref().and_then(Option::as_ref);
    let state = use_store();
    let onsubmit = {
        let language = state.project().language().to_owned();
        let (query, input) = (query.setter(), input.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let text =
                input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default();
            let (query, dispatch, language) = (query.clone(), dispatch.clone(), language.clone());
            yew::platform::spawn_local(async move {
                match pool::parse(&language, "The sentence", &text, 0).await {
                    Ok(_) if text.trim().is_empty() => query.set(GetTrace::Telling),
                    Ok(run) => query.set(GetTrace::Typed(text, run)),
                    Err(failure) => dispatch.error(format!("{failure}.")),
                }
            });
        }
    };
    let set_query = query.setter();
    html! {
        <div id="sentence" class="stack">
            <div class="row">
                <form class="row typed" {onsubmit}>
                    <input
                        ref={input}
                        id="typed-sentence"
                        maxlength="600"
                        placeholder="Type any sentence…"
                        aria-label="A sentence of your own"
                    />
                    <button id="parse">{ "Parse" }</button>
                </form>
                if let Some((number, total)) = traced.and_then(|traced| traced.place) {
                    <NumberField
                        id="sentence-number"
                        value={number as f64 + 1.0}
                        min=1.0
                        max={total as f64}
                        onchange={move |number: f64| set_query.set(GetTrace::Numbered(number as usize - 1))}
                    >
                        { "or take sentence" }
                    </NumberField>
                    <span class="note">{ format!("of {}", count(total)) }</span>
                } else {
                    <button class="quiet" onclick={sets(&query, GetTrace::Telling)}>
                        { "Back to the corpus" }
                    </button>
                }
            </div>
            for (at, trace) in traced.iter().flat_map(|traced| &traced.traces).enumerate() {
                <stepper::Stepper
                    key={format!("{at} {}", trace.text)}
                    trace={trace.clone()}
                    {thresholds}
                    source={traced.and_then(|traced| traced.source.clone())}
                    with_table={props.with_table}
                />
            }
        </div>
    }
}

//! Why did this candidate get this score, and how is it used?

mod comparison;
mod relatives;

use termsift_app::engine::term::{ExplainedTerm, GetTerm};
use termsift_project::Workspace;
use termsift_rank::Measure;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::document;
use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::contexts::Contexts;
use crate::widgets::equivalents::TermPairing;
use crate::widgets::figures::count;
use crate::widgets::layout::Panel;
use crate::widgets::notation::{measure_name, references};
use crate::widgets::scope::use_listed_measures;
use crate::widgets::working::{explanation, measure_tabs};
use crate::work::query::{use_query, use_query_if};

const FORMS_NAMED: usize = 5;

#[derive(Properties, PartialEq)]
pub(crate) struct TermProps {
    /// A key, or a written form.
    pub term: String,
}

#[component]
pub(crate) fn TermPanel(props: &TermProps) -> Html {
    let (state, dispatch, mut measures) = (use_store(), use_dispatch(), use_listed_measures());
    let usual = if state.link.workspace == Workspace::Find { Measure::OtPlus } else { Measure::Ot };
    let chosen = state.link.measure.unwrap_or(usual);
    let measure = if state.measures().contains(&chosen) { chosen } else { Measure::Ot };
    let others: Vec<Measure> =
        state.measures().iter().copied().filter(|other| !measures.contains(other)).collect();
    measures.extend(others.contains(&measure).then_some(measure));
    let choose =
        |measure: Measure| dispatch.on_navigate(move |link, _| link.measure = Some(measure));
    use_effect_with((props.term.clone(), state.link.pinned.is_some()), |_| keep_focus());
    let answer = use_query(GetTerm { name: props.term.clone(), measures: measures.clone() });
    let pinned = use_query_if(state.link.pinned.clone().map(|name| GetTerm { name, measures }));
    let explained = use_memo((answer.clone().map(Same), measure), |(answer, measure)| {
        answer
            .as_ref()
            .and_then(|answer| answer.0.as_ref().as_ref())
            .map(|term| explanation(term, *measure))
    });
    let term = answer.as_deref().and_then(Option::as_ref);
    let pinned = pinned.as_deref().and_then(Option::as_ref);

    let language = state.project().language();
    let body = |term: &ExplainedTerm| {
        let key = term.candidate.key.clone();
        let is_pinned = pinned.is_some_and(|pinned| pinned.candidate.key == key);
        let pin =
            dispatch.on_navigate(move |link, _| link.pinned = (!is_pinned).then(|| key.clone()));
        html! {
            <>
                <div class="row apart">
                    <div class="wording">{ headword(term, language) }{ forms(term, language) }</div>
                    <button id="pin" aria-pressed={is_pinned.to_string()} onclick={pin}>
                        { if is_pinned { "Unpin" } else { "Pin to compare" } }
                    </button>
                </div>
                if is_pinned {
                    <p class="note" role="status">
                        { "Now choose another candidate, anywhere, to see the two side by side." }
                    </p>
                }
                { measure_tabs(term, measure, choose) }
                if !others.is_empty() {
                    <p id="baselines" class="terms" role="group" aria-label="Baseline to explain">
                        <span class="note">{ "Baselines" }</span>
                        for &other in &others {
                            <button
                                class="link"
                                data-measure={other.name()}
                                aria-pressed={(other == measure).to_string()}
                                onclick={choose(other)}
                            >
                                { measure_name(other) }
                            </button>
                        }
                    </p>
                }
                if let Some(pinned) = pinned.filter(|_| !is_pinned) {
                    { comparison::comparison([term, pinned], measure, dispatch.on_navigate(|link, _| link.pinned = None)) }
                }
                { (*explained).clone() }
                <TermPairing name={term.candidate.key.clone()} />
                <Contexts name={term.candidate.key.clone()} />
                <relatives::Relatives
                    name={term.candidate.key.clone()}
                    head={term.candidate.head.clone()}
                />
                { references() }
            </>
        }
    };
    html! {
        <Panel
            id="term"
            title={term.map_or(&props.term, |term| &term.candidate.term).clone()}
            onclose={dispatch.on_navigate(|link, ()| link.unselect())}
        >
            if let Some(term) = term {
                { body(term) }
            } else if answer.is_some() {
                <p class="why">
                    { "This is not a candidate with these documents and settings, so it has no scores." }
                </p>
                <Contexts name={props.term.clone()} />
            }
        </Panel>
    }
}

/// A link within the panel goes when it is followed, which would drop the focus.
fn keep_focus() {
    let Some(panel) = document().get_element_by_id("term") else { return };
    let focused = document().active_element();
    let is_on_link =
        |element: web_sys::Element| element.matches("body, #term .term").unwrap_or(false);
    if focused.is_none_or(is_on_link) {
        panel.set_scroll_top(0);
        let _ = panel.unchecked_into::<HtmlElement>().focus();
    }
}

fn headword(term: &ExplainedTerm, language: &str) -> Html {
    html! {
        <p id="headword" class="terms">
            <span class="note">{ "Headword" }</span>
            <span><span lang={language.to_owned()}>{ &term.candidate.headword }</span>{ ", " }<i>{ term.candidate.part_of_speech.name() }</i></span>
        </p>
    }
}

fn forms(term: &ExplainedTerm, language: &str) -> Html {
    let forms = &term.candidate.forms;
    html! {
        <p class="terms">
            <span class="note">{ "Forms" }</span>
            for form in forms.iter().take(FORMS_NAMED) {
                <span lang={language.to_owned()}>{ &form.text }<small>{ count(form.count) }</small></span>
            }
            if forms.len() > FORMS_NAMED {
                <span class="note">{ format!("and {} more", forms.len() - FORMS_NAMED) }</span>
            }
        </p>
    }
}

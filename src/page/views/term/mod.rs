//! Why did this candidate get this score, and how is it used?

mod comparison;
mod relatives;

use termsift_app::engine::term::{GetTerm, Term};
use termsift_project::View;
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::contexts::Contexts;
use crate::widgets::controls::sets;
use crate::widgets::figures::count;
use crate::widgets::layout::Panel;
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
    let (state, dispatch, measures) = (use_store(), use_dispatch(), use_listed_measures());
    let chosen =
        use_state_eq(
            || if state.link.view == View::Review { Measure::OtPlus } else { Measure::Ot },
        );
    let measure = Some(*chosen).filter(|measure| measures.contains(measure)).unwrap_or(Measure::Ot);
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

    let body = |term: &Term| {
        let key = term.candidate.key.clone();
        let is_pinned = pinned.is_some_and(|pinned| pinned.candidate.key == key);
        let pin =
            dispatch.on_navigate(move |link, _| link.pinned = (!is_pinned).then(|| key.clone()));
        html! {
            <>
                <div class="row apart">
                    { forms(term) }
                    <button id="pin" aria-pressed={is_pinned.to_string()} onclick={pin}>
                        { if is_pinned { "Unpin" } else { "Pin to compare" } }
                    </button>
                </div>
                if is_pinned {
                    <p class="note" role="status">
                        { "Now choose another candidate, anywhere, to see the two side by side." }
                    </p>
                }
                { measure_tabs(term, measure, |tab| sets(&chosen, tab)) }
                if let Some(pinned) = pinned.filter(|_| !is_pinned) {
                    { comparison::comparison([term, pinned], measure, dispatch.on_navigate(|link, _| link.pinned = None)) }
                }
                { (*explained).clone() }
                <Contexts name={term.candidate.key.clone()} />
                <relatives::Relatives
                    name={term.candidate.key.clone()}
                    head={term.candidate.head.clone()}
                />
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

fn forms(term: &Term) -> Html {
    let forms = &term.candidate.forms;
    html! {
        <p class="terms forms">
            <span class="note">{ "Written" }</span>
            for form in forms.iter().take(FORMS_NAMED) {
                <span>{ &form.text }<small>{ count(form.count) }</small></span>
            }
            if forms.len() > FORMS_NAMED {
                <span class="note">{ format!("and {} more", forms.len() - FORMS_NAMED) }</span>
            }
        </p>
    }
}

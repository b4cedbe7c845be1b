//! Why are these words one unit, and those two?

mod calculator;
mod fetch;
mod marks;
mod pairs;
mod source;
mod thresholds;

use termsift_app::engine::sentence::GetTrace;
use termsift_project::View;
use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::layout::{ViewHead, pages};
use crate::widgets::pair_plot::PairPlot;
use crate::widgets::sentence::Sentence;

const PAGES: &[(&str, &str)] = &[
    ("", "Pairs"),
    ("sentence", "Sentence"),
    ("calculator", "Calculator"),
    ("counts", "Page counts"),
];

#[component]
pub(crate) fn Unithood() -> Html {
    let (state, dispatch, start) = (use_store(), use_dispatch(), use_state(|| GetTrace::Telling));
    let onsentence = {
        let start = start.setter();
        Callback::from(move |number| {
            start.set(GetTrace::Numbered(number));
            dispatch.navigate(|link| link.go(View::Unithood, "sentence"));
        })
    };
    let (lede, page) = match state.link.page.as_str() {
        "sentence" => (
            "From a parse to phrases, and from phrases to units, one step at a time.",
            html! { <section class="card"><Sentence start={(*start).clone()} /></section> },
        ),
        "calculator" => (
            "Type any page counts, and see what the rule makes of them.",
            html! { <calculator::Calculator /> },
        ),
        "counts" => (
            "Unithood and TH’s similarities rest on how many pages hold a phrase. Choose whose pages.",
            html! { <source::Sources /> },
        ),
        _ => (
            "Two neighbouring phrases become one candidate if the page counts say that they belong together.",
            html! {
                <>
                    <div class="bench">
                        <section id="pair-plot" class="card" aria-label="MI against IDR">
                            <PairPlot onsentence={onsentence.clone()} />
                        </section>
                        <thresholds::Thresholds />
                    </div>
                    <pairs::PairTable {onsentence} />
                    <marks::MarksCard />
                </>
            },
        ),
    };
    html! {
        <>
            <ViewHead title="Unithood" lede={html! { {lede} }}>
                { pages(&state, View::Unithood, PAGES) }
            </ViewHead>
            { page }
        </>
    }
}

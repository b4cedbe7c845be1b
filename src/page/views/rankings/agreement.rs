//! The Spearman matrix, and the rank-against-rank plot behind each of its cells.

use std::rc::Rc;

use termsift_app::engine::rankings::GetScatter;
use termsift_chart::{Chart, Ink, Series, Shape};
use termsift_course::compare::{RankPair, Scatter};
use termsift_project::View;
use termsift_rank::{Measure, Statistics};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::document;
use crate::state::{Same, use_dispatch, use_pointed, use_pointer, use_store};
use crate::widgets::controls::When;
use crate::widgets::correlations::spearman_matrix;
use crate::widgets::figures::count;
use crate::widgets::notation::{ink, measure_name};
use crate::widgets::plot::{Marker, Plot};
use crate::widgets::ranked_plot::rank_axis;
use crate::widgets::term_link::{on_select, term_link};
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(super) struct AgreementProps {
    pub statistics: Statistics,
}

#[component]
pub(super) fn Agreement(AgreementProps { statistics }: &AgreementProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let cell = |row: usize, column: usize, number: Html| {
        let pair = [statistics.measures[row], statistics.measures[column]];
        let is_open = state.link.cell == Some(pair.into());
        if row == column {
            return number;
        }
        html! {
            <button
                data-pair={format!("{} {}", pair[0].name(), pair[1].name())}
                aria-expanded={is_open.to_string()}
                title={format!("Plot {} against {}", pair[0].label(), pair[1].label())}
                onclick={dispatch.on_navigate(move |link, _| link.cell = (!is_open).then_some(pair.into()))}
            >
                { number }
            </button>
        }
    };
    html! {
        <section id="matrix" class="card">
            <div class="stack">
                <h2>{ "Do the measures agree?" }</h2>
                <p class="note">
                    { "Spearman’s ρ, as in the termhood paper’s Table 3: 1 is the same order, and 0 an unrelated one." }
                    <span class="screen-only">{ " Choose a cell to see where two measures part." }</span>
                </p>
                <a id="three-samples" class="note screen-only" href={state.href(View::Rankings, "samples")}>
                    { "Three samples beside that paper" }
                </a>
            </div>
            { spearman_matrix(statistics, cell) }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct PairProps {
    pub measures: [Measure; 2],
}

fn at(pair: &RankPair) -> (f64, f64) {
    (pair.places[0] as f64, pair.places[1] as f64)
}

fn chart(measures: [Measure; 2], scatter: &Scatter) -> Chart {
    let last = scatter.plotted as f64;
    let axis = |side: usize| {
        rank_axis(format!("rank by {}", measures[side].label()), &scatter.marks[side])
            .inked(ink(measures[side]))
    };
    let mut series = vec![
        Series::new(Shape::Dashes { width: 1.0 }, Ink::Muted, [(1.0, 1.0), (last, last)])
            .named("same place"),
        Series::new(Shape::Dots { radius: 1.8 }, Ink::Muted, scatter.points.iter().map(at))
            .faded(0.45),
    ];
    series.extend(measures.iter().zip(&scatter.favoured).map(|(&measure, favoured)| {
        Series::new(Shape::Dots { radius: 3.5 }, ink(measure), favoured.iter().map(at))
            .named(format!("far higher by {}", measure.label()))
    }));
    Chart::new(
        format!("{} against {}", measures[0].label(), measures[1].label()),
        axis(0),
        axis(1),
        series,
    )
}

#[component]
pub(super) fn RankAgainstRank(props: &PairProps) -> Html {
    let (state, dispatch, pointer, pointed) =
        (use_store(), use_dispatch(), use_pointer(), use_pointed());
    let measures = props.measures;
    let scatter = use_query(GetScatter { measures, scope: state.link.scope }).unwrap_or_default();
    let drawn = use_memo(Same(scatter.clone()), |Same(scatter)| {
        let pairs: Vec<RankPair> =
            scatter.favoured.iter().flatten().chain(&scatter.points).cloned().collect();
        (
            Rc::new(chart(measures, scatter)),
            Rc::new(pairs.iter().map(at).collect::<Vec<_>>()),
            Rc::new(pairs),
        )
    });
    let node = use_node_ref();
    use_effect_with(scatter.plotted > 0, {
        let node = node.clone();
        move |_| {
            node.cast::<web_sys::Element>()
                .iter()
                .for_each(|section| section.scroll_into_view_with_bool(false))
        }
    });

    let (chart, targets, pairs) = (*drawn).clone();
    let key = pointed.map(|pointed| pointed.key).or_else(|| state.link.term.clone());
    let marker = pairs.iter().find(|pair| Some(&pair.key) == key.as_ref()).map(|pair| Marker {
        x: at(pair).0,
        y: at(pair).1,
        ink: Ink::Text,
        label: pair.term.clone(),
        detail: format!(
            "{} by {}, {} by {}",
            count(pair.ranks[0]),
            measures[0].label(),
            count(pair.ranks[1]),
            measures[1].label()
        ),
    });
    let key_at = move |at: usize| pairs.get(at).map(|pair| pair.key.clone());
    let close = dispatch.on_navigate(|link, ()| link.cell = None).reform(|_| {
        if let Ok(Some(cell)) = document().query_selector("#matrix [aria-expanded=true]") {
            let _ = cell.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
    let list = |side: usize| {
        html! {
            <table class="disagreements">
                <thead>
                    <tr>
                        <th scope="col">{ "Far higher by " }{ measure_name(measures[side]) }</th>
                        for measure in measures {
                            <th scope="col" class="number">{ measure_name(measure) }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for pair in &scatter.favoured[side] {
                        <tr>
                            <td>{ term_link(&pair.key, &pair.term) }</td>
                            for rank in pair.ranks { <td class="number">{ count(rank) }</td> }
                        </tr>
                    }
                </tbody>
            </table>
        }
    };
    html! {
        <section ref={node} id="pair" class="card">
            <div class="row apart">
                <h2>
                    { "Where " }
                    { measure_name(measures[0]) }
                    { " and " }
                    { measure_name(measures[1]) }
                    { " disagree most" }
                </h2>
                <button class="quiet screen-only" aria-label="Close" onclick={close}>
                    { "✕" }
                </button>
            </div>
            <div class="pair-parts">
                <Plot
                    {chart}
                    {targets}
                    {marker}
                    height=300
                    description={format!("Each candidate’s rank by {} against its rank by {}. The tables list those furthest from the diagonal.", measures[0].label(), measures[1].label())}
                    onpick={on_select(&dispatch).when(key_at.clone())}
                    onpoint={move |at: Option<usize>| pointer.in_plot(at.and_then(&key_at))}
                />
                { list(0) }
                { list(1) }
            </div>
        </section>
    }
}

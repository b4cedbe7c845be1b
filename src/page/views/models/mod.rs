//! Do the assumptions behind the scores hold for this corpus?

use std::rc::Rc;

use termsift_app::engine::models::GetHistogram;
use termsift_app::engine::rankings::GetOverview;
use termsift_chart::{Axis, Chart, Scale, Series, Shape};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::figures::{count, score};
use crate::widgets::layout::ViewHead;
use crate::widgets::model_plots::{ClumpingPlot, EvidenceMatrix, ZipfPlots};
use crate::widgets::notation::{ink, measure_name, ours};
use crate::widgets::plot::Plot;
use crate::widgets::scope::{ScopeMenu, coverage, use_measures, with_candidates};
use crate::widgets::term_link::TermSearch;
use crate::work::query::use_query;

#[component]
pub(crate) fn Models() -> Html {
    let (state, overview, measures) = (use_store(), use_query(GetOverview), use_measures());
    html! {
        <>
            <ViewHead
                title="Models"
                lede={html! { {"OT rests on assumptions about how words are distributed. See how well they hold for this corpus."} }}
            >
                <ScopeMenu />
            </ViewHead>
            { with_candidates(overview.as_deref(), |overview| html! {
                <>
                    <section id="zipf" class="card">
                        <h2>{"A few candidates are common, and most are rare"}</h2>
                        <ZipfPlots />
                        <p class="note">{"OT takes its probabilities from the curve, p ∝ (rank + q)"}<sup>{"−s"}</sup>{", and not from the raw counts. "}{ours("the fit, by maximum likelihood")}</p>
                    </section>
                    <div class="cards">
                        <section id="clumping" class="card">
                            <div class="row apart"><h2>{"Terms come in clumps"}</h2><TermSearch /></div>
                            <ClumpingPlot />
                            <p class="note">{"Poisson scatters uses at random over the documents. Katz’s K mixture lets a document that has used a word use it again."}</p>
                        </section>
                        <section id="evidences" class="card">
                            <h2>{"The evidences are not independent"}</h2>
                            <EvidenceMatrix />
                            <p class="note">{format!("Spearman’s ρ over {}. Adding log-odds assumes 0 off the diagonal; evidences near 1 count one fact several times.", coverage(state.link.scope, overview.candidates))}</p>
                        </section>
                    </div>
                    <section id="distributions" class="card">
                        <h2>{"How the scores are spread"}</h2>
                        <div class="histograms">for &measure in &measures { <ScoreHistogram key={measure.name()} {measure} /> }</div>
                    </section>
                </>
            }) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct HistogramProps {
    measure: Measure,
}

#[component]
fn ScoreHistogram(&HistogramProps { measure }: &HistogramProps) -> Html {
    let scope = use_store().link.scope;
    let answer = use_query(GetHistogram { measure, scope });
    let Some(histogram) = answer.as_deref().and_then(Option::as_ref) else {
        return Html::default();
    };
    let at = |bin: f64| histogram.from + bin * histogram.bin_width;
    let bars: Vec<(f64, f64)> = histogram
        .counts
        .iter()
        .enumerate()
        .map(|(bin, &n)| (at(bin as f64 + 0.5), n.into()))
        .collect();
    let tallest = bars.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let x = Axis::new(measure.label(), Scale::Linear, histogram.from, at(bars.len() as f64));
    let series = Series::new(Shape::Bars { width: 0.85 * histogram.bin_width }, ink(measure), bars);
    let chart = Chart::new(
        format!("Scores of {}", measure.label()),
        x,
        Axis::new("candidates", Scale::Whole, 0.0, tallest.1),
        vec![series],
    );
    let description = format!(
        "Scores of {} run from {} to {}, and are commonest near {}.",
        measure.label(),
        score(histogram.from),
        score(histogram.highest),
        score(tallest.0)
    );
    html! {
        <div>
            <Plot chart={Rc::new(chart)} {description} height=190 heading={measure_name(measure)} />
            if histogram.beyond > 0 {
                <p class="note">
                    { format!("{} more lie to the right, up to {}.", count(histogram.beyond), score(histogram.highest)) }
                </p>
            }
        </div>
    }
}

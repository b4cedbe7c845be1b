//! Do the assumptions behind the scores hold for this corpus?

use std::rc::Rc;

use termsift_app::engine::models::GetHistogram;
use termsift_app::engine::rankings::GetOverview;
use termsift_chart::{Axis, Chart, Scale, Series, Shape};
use termsift_project::View;
use termsift_rank::{Measure, Smoothing};
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::figures::{counted, score};
use crate::widgets::layout::ViewHead;
use crate::widgets::model_plots::{ClumpingPlot, EvidenceMatrix, SmoothingPlot, ZipfPlots};
use crate::widgets::notation::{ink, measure_title, ours};
use crate::widgets::plot::Plot;
use crate::widgets::scope::{ScopeMenu, use_coverage, use_measures, with_candidates};
use crate::widgets::term_link::TermSearch;
use crate::work::query::use_query;

#[component]
pub(crate) fn Models() -> Html {
    let (state, overview, measures) = (use_store(), use_query(GetOverview), use_measures());
    let coverage = use_coverage().map(|coverage| coverage.description()).unwrap_or_default();
    let use_of_curve = match state.settings().smoothing {
        Smoothing::ZipfMandelbrot => {
            "OT takes its probabilities from the curve, in place of the raw counts. "
        }
        Smoothing::Raw => {
            "You have chosen raw counts in Settings, so OT does not use the curve now. "
        }
    };
    html! {
        <>
            <ViewHead
                title="Models"
                lede={html! { {"OT rests on assumptions about how words are distributed. See how well they hold for this corpus."} }}
            >
                <ScopeMenu />
            </ViewHead>
            { with_candidates(overview.as_deref(), |_| html! {
                <>
                    <section id="zipf" class="card">
                        <h2>{"A few candidates are common, and most are rare"}</h2>
                        <div class="curves"><ZipfPlots /><SmoothingPlot /></div>
                        <p class="note">
                            {"The curve is p ∝ (rank + q)"}<sup>{"−s"}</sup>{". "}{ours("the fit, by maximum likelihood")}{" "}{use_of_curve}
                            <a href={state.href(View::Learn, "smoothing")}>{"The lesson on smoothing"}</a>
                        </p>
                    </section>
                    <div class="cards">
                        <section id="clumping" class="card">
                            <div class="row apart"><h2>{"Terms come in clumps"}</h2><TermSearch /></div>
                            <ClumpingPlot />
                            <p class="note">{"Poisson scatters occurrences at random over the documents. Katz’s K mixture lets a document that has used a word use it again."}</p>
                        </section>
                        <section id="evidences" class="card">
                            <h2>{"The evidences are not independent"}</h2>
                            <EvidenceMatrix />
                            <p class="note">{format!("Spearman’s ρ over {coverage}. Adding log-odds assumes 0 off the diagonal; evidences near 1 count one fact several times.")}</p>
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
            <Plot chart={Rc::new(chart)} {description} height=190 heading={measure_title(measure)} />
            if histogram.beyond > 0 {
                <p class="note">
                    { format!("Not shown: {} further right, up to {}.", counted(histogram.beyond, "candidate"), score(histogram.highest)) }
                </p>
            }
        </div>
    }
}

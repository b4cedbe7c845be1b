//! One measure's ranked-frequency plot, as in the termhood paper's Figures 1 to 3.

use std::rc::Rc;

use termsift_app::engine::rankings::{GetCurve, Locate};
use termsift_chart::{Axis, Chart, Ink, PointLabel, Scale, Series, Shape};
use termsift_course::compare::{Curve, CurvePoint, Located};
use termsift_course::papers;
use termsift_rank::Measure;
use yew::prelude::*;

use super::controls::When;
use super::figures::{count, counted, occurs, score};
use super::notation::{f_contrast, f_domain, ink, measure_title};
use super::plot::{Marker, Plot};
use super::term_link::on_select;
use crate::state::{Same, use_dispatch, use_pointed, use_pointer, use_store};
use crate::work::query::{use_query, use_query_if};

const GAP_OPACITY: f64 = 0.16;

#[derive(Properties, PartialEq)]
pub(crate) struct RankedPlotProps {
    pub measure: Measure,
}

#[component]
pub(crate) fn RankedPlot(&RankedPlotProps { measure }: &RankedPlotProps) -> Html {
    let (state, dispatch, pointer) = (use_store(), use_dispatch(), use_pointer());
    let scope = state.link.scope;
    let curve = use_query(GetCurve { measure, scope });
    let key = use_pointed().map(|pointed| pointed.key).or_else(|| state.link.term.clone());
    let located = use_query_if(key.map(|key| Locate { key, measure, scope }));
    let drawn = use_memo((curve.clone().map(Same), measure), |(curve, _)| {
        let curve = &*curve.as_ref()?.0;
        let targets: Vec<_> =
            curve.points.iter().map(|point| (point.place as f64, point.score)).collect();
        Some((Rc::new(chart(measure, curve)), Rc::new(targets), description(measure, curve)))
    });
    let (Some(curve), Some((chart, targets, description))) = (curve, (*drawn).clone()) else {
        return html! { <div class="ranked-plot" /> };
    };
    let located = located.as_deref().and_then(Option::as_ref);
    let marker = located.and_then(|at| {
        Some(Marker {
            x: at.place? as f64,
            y: at.score,
            ink: ink(measure),
            label: at.term.clone(),
            detail: format!(
                "rank {} · {} {}\ndomain {} · reference {}",
                count(at.rank),
                measure.label(),
                score(at.score),
                count(at.f.domain),
                count(at.f.contrast)
            ),
        })
    });
    let key_at = move |at: usize| curve.points.get(at).map(|point| point.key.clone());
    html! {
        <div class="ranked-plot" data-measure={measure.name()}>
            <Plot
                {chart}
                {targets}
                {description}
                {marker}
                legend=false
                by_rank=true
                heading={measure_title(measure)}
                onpick={on_select(&dispatch).when(key_at.clone())}
                onpoint={move |at: Option<usize>| pointer.in_plot(at.and_then(&key_at))}
            />
            if let Some(at) = located.filter(|at| at.place.is_none()) {
                <p class="plot-label not-plotted">
                    <strong>{ &at.term }</strong>
                    { format!("rank {} · not plotted, as it {}", count(at.rank), occurs(at.f.domain)) }
                </p>
            }
        </div>
    }
}

/// An axis along which candidates are evenly spaced, and which is marked with their ranks.
pub(crate) fn rank_axis(label: impl Into<String>, marks: &[(usize, u32)]) -> Axis {
    let last = marks.last().map_or(1.0, |mark| mark.0 as f64);
    let marks = marks.iter().map(|&(place, rank)| (place as f64, count(rank))).collect();
    Axis::new(label, Scale::Whole, 1.0, last).marked(marks)
}

/// One legend serves all the plots.
pub(crate) fn ranked_legend() -> Html {
    html! {
        <ul class="legend">
            <li><i class="line scores" />{ "score" }</li>
            <li>
                <i class="line" style="--ink: var(--text)" />
                { f_domain() }
                { " domain frequency" }
            </li>
            <li>
                <i class="dashes" style="--ink: var(--muted)" />
                { f_contrast() }
                { " reference frequency" }
            </li>
            <li>
                <i class="patch" style="--ink: var(--muted); opacity: 0.3" />
                { "domain leads" }
            </li>
        </ul>
    }
}

fn chart(measure: Measure, Curve { points: curve, marks, named }: &Curve) -> Chart {
    let along = |value: fn(&CurvePoint) -> u32| -> Vec<(f64, f64)> {
        curve.iter().map(|point| (point.place as f64, value(point).into())).collect()
    };
    let (domain, contrast) =
        (along(|point| point.median.domain), along(|point| point.median.contrast));
    let lower_edge = along(|point| point.median.domain.min(point.median.contrast));
    let scores = curve.iter().map(|point| (point.place as f64, point.score));
    let most =
        curve.iter().map(|point| point.f.domain.max(point.f.contrast)).max().unwrap_or(0).max(10);
    let series = vec![
        Series::new(Shape::Line { width: 0.5 }, Ink::Muted, along(|point| point.f.contrast))
            .faded(0.17),
        Series::new(Shape::Line { width: 0.5 }, Ink::Text, along(|point| point.f.domain))
            .faded(0.14),
        Series::new(
            Shape::Region,
            ink(measure),
            domain.iter().chain(lower_edge.iter().rev()).copied(),
        )
        .faded(GAP_OPACITY)
        .named("where the domain leads"),
        Series::new(Shape::Dashes { width: 1.6 }, Ink::Muted, contrast)
            .named("reference frequency (median)"),
        Series::new(Shape::Line { width: 1.6 }, Ink::Text, domain)
            .named("domain frequency (median)"),
        Series::new(Shape::Line { width: 2.4 }, ink(measure), scores)
            .on_right()
            .named(measure.label()),
    ];
    let frequencies = Axis::new("frequency", Scale::LogCount, 0.0, most.into());
    // OT and OT+ are logarithms already. The others' few huge scores would flatten all the rest.
    let (label, scale) = match measure {
        Measure::Ot | Measure::OtPlus => ("score", Scale::Linear),
        _ => ("score, log scale", Scale::SignedLog),
    };
    let scores = Axis::spanning(label, scale, curve.iter().map(|point| point.score).chain([0.0]));
    let label = |at: &Located| {
        Some(PointLabel {
            at: (at.place? as f64, at.score),
            text: at.term.clone(),
            ink: ink(measure),
        })
    };
    let title =
        format!("Candidates ranked by {} ({})", measure.label(), papers::full_name(measure));
    Chart {
        right: Some(scores.inked(ink(measure))),
        labels: named.iter().filter_map(label).collect(),
        ..Chart::new(title, rank_axis("rank", marks), frequencies, series)
    }
}

fn description(measure: Measure, Curve { points, named, .. }: &Curve) -> String {
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return "No candidates.".into();
    };
    let leading = points.iter().filter(|point| point.median.domain > point.median.contrast).count();
    let ranks: String =
        named.iter().map(|at| format!(" “{}” has rank {}.", at.term, count(at.rank))).collect();
    format!(
        "{} ranked by {}, which falls from {} to {}.{ranks} The median frequency is higher in the domain than in the reference corpus over {}% of the plot.",
        counted(last.place, "candidate"),
        measure.label(),
        score(first.score),
        score(last.score),
        100 * leading / points.len(),
    )
}

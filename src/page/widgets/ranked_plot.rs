//! One measure's ranked-frequency plot, as in the termhood paper's Figures 1 to 3.

use std::rc::Rc;

use termsift_app::engine::rankings::{CurvePoint, GetCurve, Locate};
use termsift_chart::{Axis, Chart, Ink, Scale, Series, Shape};
use termsift_rank::Measure;
use yew::prelude::*;

use super::controls::When;
use super::figures::{count, score};
use super::notation::{f_contrast, f_domain, ink, measure_name};
use super::plot::{Marker, Plot};
use super::term_link::on_select;
use crate::state::{Same, use_dispatch, use_pointed, use_pointer, use_store};
use crate::work::query::{use_query, use_query_if};

const GAP_OPACITY: f64 = 0.16;

#[derive(Properties, PartialEq)]
pub(crate) struct RankedPlotProps {
    pub measure: Measure,
    #[prop_or(230)]
    pub height: u32,
}

#[component]
pub(crate) fn RankedPlot(&RankedPlotProps { measure, height }: &RankedPlotProps) -> Html {
    let (state, dispatch, pointer) = (use_store(), use_dispatch(), use_pointer());
    let scope = state.link.scope;
    let curve = use_query(GetCurve { measure, scope });
    let key = use_pointed().map(|pointed| pointed.key).or_else(|| state.link.term.clone());
    let located = use_query_if(key.map(|key| Locate { key, measure, scope }));
    let drawn = use_memo((curve.clone().map(Same), measure), |(curve, _)| {
        let curve = &*curve.as_ref()?.0;
        let targets: Vec<_> = curve.iter().map(|point| (point.rank as f64, point.score)).collect();
        Some((Rc::new(chart(measure, curve)), Rc::new(targets), description(measure, curve)))
    });
    let (Some(curve), Some((chart, targets, description))) = (curve, (*drawn).clone()) else {
        return html! { <div style={format!("height:{}px", height + 27)} /> };
    };
    let marker = located.as_deref().and_then(Option::as_ref).map(|at| Marker {
        x: at.rank as f64,
        y: at.score,
        ink: ink(measure),
        label: at.term.clone(),
        detail: format!(
            "{} of {} · {} {}\n{} here, {} in contrast",
            count(at.rank),
            count(curve.last().map_or(0, |last| last.rank)),
            measure.label(),
            score(at.score),
            count(at.f.domain),
            count(at.f.contrast)
        ),
    });
    let key_at = move |at: usize| curve.get(at).map(|point| point.key.clone());
    html! {
        <div class="ranked-plot" data-measure={measure.name()}>
            <Plot
                {chart}
                {targets}
                {description}
                {height}
                {marker}
                legend=false
                by_rank=true
                heading={html! { <>{"Ranked by "}{measure_name(measure)}</> }}
                onpick={on_select(&dispatch).when(key_at.clone())}
                onpoint={move |at: Option<usize>| pointer.in_plot(at.and_then(&key_at))}
            />
        </div>
    }
}

/// One legend serves all the plots.
pub(crate) fn ranked_legend() -> Html {
    html! {
        <ul class="legend">
            <li><i class="line scores" />{ "score" }</li>
            <li>
                <i class="line" style="--ink: var(--text)" />
                { f_domain() }
                { ", frequency in the domain" }
            </li>
            <li>
                <i class="dashes" style="--ink: var(--muted)" />
                { f_contrast() }
                { ", in the contrast" }
            </li>
            <li>
                <i class="patch" style="--ink: var(--muted); opacity: 0.3" />
                { "where the domain leads" }
            </li>
        </ul>
    }
}

fn chart(measure: Measure, curve: &[CurvePoint]) -> Chart {
    let along = |value: fn(&CurvePoint) -> u32| -> Vec<(f64, f64)> {
        curve.iter().map(|point| (point.rank as f64, value(point).into())).collect()
    };
    let (domain, contrast) =
        (along(|point| point.median.domain), along(|point| point.median.contrast));
    let lower_edge = along(|point| point.median.domain.min(point.median.contrast));
    let scores = curve.iter().map(|point| (point.rank as f64, point.score));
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
            .named("contrast frequency (median)"),
        Series::new(Shape::Line { width: 1.6 }, Ink::Text, domain)
            .named("domain frequency (median)"),
        Series::new(Shape::Line { width: 2.4 }, ink(measure), scores)
            .on_right()
            .named(measure.label()),
    ];
    let ranks =
        Axis::new("rank", Scale::Whole, 1.0, curve.last().map_or(1.0, |point| point.rank as f64));
    let frequencies = Axis::new("frequency", Scale::LogCount, 0.0, most.into());
    let scores = Axis::spanning(
        measure.label(),
        Scale::Linear,
        curve.iter().map(|point| point.score).chain([0.0]),
    );
    let title = format!("Candidates ranked by {}", measure.label());
    Chart {
        right: Some(scores.inked(ink(measure))),
        ..Chart::new(title, ranks, frequencies, series)
    }
}

fn description(measure: Measure, curve: &[CurvePoint]) -> String {
    let (Some(first), Some(last)) = (curve.first(), curve.last()) else {
        return "No candidates.".into();
    };
    let leading = curve.iter().filter(|point| point.median.domain > point.median.contrast).count();
    format!(
        "{} candidates ranked by {}, which falls from {} for “{}” to {}. The median domain frequency is above the contrast’s over {}% of the ranks.",
        count(last.rank),
        measure.label(),
        score(first.score),
        first.key,
        score(last.score),
        100 * leading / curve.len(),
    )
}

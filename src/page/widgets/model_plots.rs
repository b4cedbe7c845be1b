//! Plots of the distributions behind OT.

use std::rc::Rc;

use termsift_app::engine::models::{GetClumping, GetEvidenceCorrelations, GetZipf};
use termsift_chart::{Axis, Chart, Ink, PointLabel, Scale, Series, Shape};
use termsift_rank::{DocumentsWith, Evidence, ZipfFit};
use yew::prelude::*;

use super::correlations::{heat_map, save_heat_map};
use super::figures::{count, counted, fixed};
use super::layout::scroll_x;
use super::plot::Plot;
use crate::state::use_store;
use crate::work::query::use_query;

const CURVE_POINTS: u32 = 60;
/// Beyond this, counts are grouped, or the bars would be too thin to see.
const MOST_BARS: usize = 30;

fn zipf_plot(corpus: &str, fit: &ZipfFit) -> Html {
    let (Some(first), Some(last)) = (fit.groups.first(), fit.groups.last()) else {
        return html! { <p class="empty">{ format!("No candidate occurs in the {corpus}.") }</p> };
    };
    let steps = fit.groups.iter().flat_map(|group| {
        [group.first_rank, group.last_rank].map(|rank| (rank.into(), group.f.into()))
    });
    let ranks = f64::from(last.last_rank);
    let curve: Vec<_> = fit
        .law
        .iter()
        .flat_map(|law| {
            (0..=CURVE_POINTS)
                .map(|step| ranks.powf(f64::from(step) / f64::from(CURVE_POINTS)))
                .map(|rank| (rank, law.expected(rank)))
        })
        .collect();
    let law = fit.law.map_or("too few distinct counts to fit a law".into(), |law| {
        format!("s\u{a0}=\u{a0}{}, q\u{a0}=\u{a0}{}", fixed(law.s, 2), fixed(law.q, 2))
    });
    let y = Axis::spanning(
        "frequency",
        Scale::Log,
        curve.iter().map(|point| point.1).chain([0.8, 1.2 * f64::from(first.f)]),
    );
    let series = vec![
        Series::new(Shape::Line { width: 1.5 }, Ink::Text, steps).named("the candidates"),
        Series::new(Shape::Line { width: 2.4 }, Ink::Blue, curve)
            .faded(0.8)
            .named("Zipf-Mandelbrot law"),
    ];
    let chart = Chart::new(
        format!("The {corpus}: {law}"),
        Axis::new("rank by frequency", Scale::Log, 1.0, ranks),
        y,
        series,
    );
    let description = format!(
        "In the {corpus}, frequency falls from {} at rank 1 to {} at rank {}: {law}.",
        count(first.f),
        last.f,
        count(last.last_rank)
    );
    html! { <Plot chart={Rc::new(chart)} {description} /> }
}

#[component]
pub(crate) fn ZipfPlots() -> Html {
    let fits = use_query(GetZipf);
    let Some(fits) = fits.as_deref().and_then(Option::as_ref) else { return Html::default() };
    html! {
        <div class="plot-pair">
            { zipf_plot("domain", &fits.domain) }
            { zipf_plot("reference corpus", &fits.contrast) }
        </div>
    }
}

/// What each count in the reference corpus is smoothed to.
#[component]
pub(crate) fn SmoothingPlot() -> Html {
    let fits = use_query(GetZipf);
    let fit = fits.as_deref().and_then(Option::as_ref).map(|fits| &fits.contrast);
    let Some(fit) = fit.filter(|fit| fit.law.is_some()) else {
        return html! { <p class="note">{ "The reference corpus has too few distinct counts to fit a curve, so its counts stay as they are." }</p> };
    };
    let zero = fit.smooth(0);
    let counts = fit.groups.iter().map(|group| (group.f.into(), group.smoothed));
    let points: Vec<(f64, f64)> = counts.chain([(0.0, zero)]).collect();
    let most = points[0].0.max(points[0].1);
    let axis = |label: &str| Axis::new(label, Scale::LogCount, 0.0, most);
    let series = vec![
        Series::new(Shape::Dashes { width: 1.5 }, Ink::Muted, [(0.0, 0.0), (most, most)])
            .named("unchanged"),
        Series::new(Shape::Line { width: 2.4 }, Ink::Blue, points).named("smoothed"),
    ];
    let text = format!("0 becomes {}", fixed(zero, 1));
    let description = format!(
        "Each count in the reference corpus against its smoothed value. A count of {text}."
    );
    let chart = Chart {
        labels: vec![PointLabel { at: (0.0, zero), text, ink: Ink::Text }],
        ..Chart::new(
            "Smoothing in the reference corpus",
            axis("raw count"),
            axis("smoothed count"),
            series,
        )
    };
    html! { <Plot chart={Rc::new(chart)} {description} /> }
}

/// The selected candidate's counts per document; with none selected, those of OT's first.
#[component]
pub(crate) fn ClumpingPlot() -> Html {
    let name = use_store().link.term.clone();
    let answer = use_query(GetClumping(name));
    let Some((named, rows)) = answer.as_deref().and_then(Option::as_ref) else {
        return Html::default();
    };
    let width = rows.len().div_ceil(MOST_BARS).max(1);
    let along = |value: fn(&DocumentsWith) -> f64| -> Vec<(f64, f64)> {
        rows.chunks(width)
            .map(|group| {
                (f64::from(group[0].k) + (width - 1) as f64 / 2.0, group.iter().map(value).sum())
            })
            .collect()
    };
    let (observed, poisson, mixture) =
        (along(|row| row.observed.into()), along(|row| row.poisson), along(|row| row.k_mixture));
    let y = Axis::spanning(
        "documents",
        Scale::Linear,
        [&observed, &poisson, &mixture]
            .into_iter()
            .flatten()
            .map(|point| 1.05 * point.1)
            .chain([0.0]),
    );
    let grouped = if width > 1 { format!(", in groups of {width}") } else { String::new() };
    let x = Axis::new(
        format!("occurrences in a document{grouped}"),
        Scale::Whole,
        -0.6,
        (observed.len() * width) as f64 - 0.4,
    );
    let series = vec![
        Series::new(Shape::Bars { width: 0.8 * width as f64 }, Ink::Muted, observed)
            .faded(0.4)
            .named("observed"),
        Series::new(Shape::Dashes { width: 2.0 }, Ink::Text, poisson).named("Poisson"),
        Series::new(Shape::Line { width: 2.4 }, Ink::Blue, mixture).named("K mixture"),
    ];
    let description = rows.first().map_or_else(String::new, |none| {
        format!(
            "“{}” is missing from {}. Poisson expects {}, and the K mixture {}.",
            named.term,
            counted(none.observed, "document"),
            fixed(none.poisson, 1),
            fixed(none.k_mixture, 1)
        )
    });
    html! {
        <>
            <Plot
                chart={Rc::new(Chart::new(format!("“{}” per document", named.term), x, y, series))}
                description={description.clone()}
            />
            <p class="note">{ description }</p>
        </>
    }
}

#[component]
pub(crate) fn EvidenceMatrix() -> Html {
    let scope = use_store().link.scope;
    let matrix = use_query(GetEvidenceCorrelations(scope)).unwrap_or_default();
    let name = |evidence: Evidence| {
        html! {
            <span title={evidence.description()}>
                <var>{ "O" }</var>
                <sub>{ evidence as usize + 1 }</sub>
                <span class="evidence-name">{ " " }{ evidence.name() }</span>
            </span>
        }
    };
    let (title, labels) =
        ("Correlation between the evidences", Evidence::ALL.map(|evidence| evidence.name().into()));
    html! {
        <div class="saveable">
            { scroll_x(title, heat_map(&Evidence::ALL.map(name), &matrix, |_, _, number| number)) }
            { save_heat_map(title, labels.into(), &matrix) }
        </div>
    }
}

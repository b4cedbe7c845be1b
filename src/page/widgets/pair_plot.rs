//! The pairs by MI and IDR, with the regions in which UH merges.

use std::rc::Rc;

use termsift_app::engine::unithood::{GetPairPoints, PairPoint};
use termsift_chart::{Axis, Chart, Ink, Scale, Series, Shape};
use termsift_rank::unithood::{Rule, Thresholds};
use yew::prelude::*;

use super::controls::When;
use super::figures::{count, fixed, or_undefined};
use super::plot::{Marker, Plot};
use crate::state::{Same, use_store};
use crate::work::query::use_query;

const WIDEST_IDR: f64 = 3.0;
const MI_RANGE: (f64, f64) = (0.005, 5.0);

fn at(pair: &PairPoint) -> (f64, f64) {
    (pair.idr.unwrap_or(WIDEST_IDR), pair.mi)
}

fn chart(pairs: &[PairPoint], t: &Thresholds) -> Chart {
    let region = |(left, right): (f64, f64), (low, high): (f64, f64)| {
        Series::new(
            Shape::Region,
            Ink::Blue,
            [(left, low), (right, low), (right, high), (left, high)],
        )
    };
    let mut series =
        vec![region((0.0, WIDEST_IDR), (t.mi_high, f64::MAX)).faded(0.2).named("UH merges")];
    if t.mi_low <= t.mi_high && t.idr_low <= t.idr_high {
        series.push(
            region((t.idr_low, t.idr_high), (t.mi_low, t.mi_high))
                .faded(0.09)
                .named("merges if both IDs are high"),
        );
    }
    let of = |merged: bool| {
        pairs.iter().filter(move |pair| pair.merged == merged && !pair.too_rare).map(at)
    };
    series.push(
        Series::new(
            Shape::Dots { radius: 2.0 },
            Ink::Muted,
            pairs.iter().filter(|pair| pair.too_rare).map(at),
        )
        .faded(0.35)
        .named("too rare to merge"),
    );
    series
        .push(Series::new(Shape::Rings { radius: 3.2 }, Ink::Text, of(false)).named("kept apart"));
    series.push(Series::new(Shape::Dots { radius: 3.5 }, Ink::Blue, of(true)).named("merged"));
    let y = Axis::spanning(
        "MI",
        Scale::Log,
        pairs.iter().map(|pair| pair.mi.max(1e-4)).chain([MI_RANGE.0, MI_RANGE.1]),
    );
    Chart::new(
        "MI against IDR",
        Axis::new(
            "IDR (at the right edge if larger, or undefined)",
            Scale::Linear,
            0.0,
            WIDEST_IDR,
        ),
        y,
        series,
    )
}

#[derive(Properties, PartialEq)]
pub(crate) struct PairPlotProps {
    /// Gets the number of a sentence with the pair that was picked.
    #[prop_or_default]
    pub onsentence: Callback<usize>,
}

#[component]
pub(crate) fn PairPlot(props: &PairPlotProps) -> Html {
    let (thresholds, pointed) =
        (use_store().project().settings.unithood, use_state_eq(|| None::<usize>));
    let pairs = use_query(GetPairPoints).unwrap_or_default();
    let drawn = use_memo((Same(pairs.clone()), thresholds), |(Same(pairs), thresholds)| {
        (Rc::new(chart(pairs, thresholds)), Rc::new(pairs.iter().map(at).collect::<Vec<_>>()))
    });
    let marker = pointed.and_then(|at| pairs.get(at)).map(|pair| Marker {
        x: at(pair).0,
        y: at(pair).1,
        ink: Ink::Text,
        label: pair.whole.clone(),
        detail: format!(
            "MI {} · IDR {} · {}",
            fixed(pair.mi, 3),
            or_undefined(pair.idr, |idr| fixed(idr, 2)),
            if pair.merged {
                "merged"
            } else if pair.too_rare {
                "too rare"
            } else {
                "apart"
            }
        ),
    });
    let summary = format!(
        "The most frequent pairs: {} plotted, {} merged.",
        count(pairs.len()),
        count(pairs.iter().filter(|pair| pair.merged).count())
    );
    let (chart, targets) = (*drawn).clone();
    html! {
        <>
            <Plot
                {chart}
                {targets}
                {marker}
                height=300
                description={summary.clone()}
                onpoint={move |at| pointed.set(at)}
                onpick={props.onsentence.when(move |at: usize| pairs.get(at)?.sentence)}
            />
            <p class="note">
                { summary }
                { " MI is high when the parts seldom stand apart. IDR is near 1 when they are equally common without each other." }
                if thresholds.rule == Rule::Ou {
                    { " OU is deciding; the shading shows what UH would do." }
                }
            </p>
        </>
    }
}

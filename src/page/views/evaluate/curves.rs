//! Precision at k, and precision against recall.

use std::rc::Rc;

use termsift_app::engine::evaluation::Evaluated;
use termsift_chart::{Axis, Chart, Scale, Series, Shape};
use termsift_rank::evaluate::CurvePoint;
use yew::prelude::*;

use crate::state::Same;
use crate::widgets::figures::fixed;
use crate::widgets::notation::ink;
use crate::widgets::plot::Plot;

/// Over fewer answers, precision leaps about and says little.
const FIRST_K: usize = 10;

#[derive(Properties, PartialEq)]
pub(super) struct CurvesProps {
    pub answer: Same<Option<Evaluated>>,
}

#[component]
pub(super) fn Curves(props: &CurvesProps) -> Html {
    let Some(evaluated) = &*props.answer.0 else { return Html::default() };
    let plot = |title: &'static str, label: &str, scale: Scale, x: fn(&CurvePoint) -> f64| {
        let series: Vec<_> = evaluated
            .measures
            .iter()
            .map(|judged| {
                let skipped = if judged.curve.len() > 2 * FIRST_K { FIRST_K - 1 } else { 0 };
                let points =
                    judged.curve[skipped..].iter().map(|point| (x(point), point.precision));
                Series::new(Shape::Line { width: 2.0 }, ink(judged.measure), points)
                    .named(judged.measure.label())
            })
            .collect();
        let zero = (scale == Scale::Linear).then_some(0.0);
        let along = Axis::spanning(
            label,
            scale,
            series.iter().flat_map(|series| &series.points).map(|point| point.0).chain(zero),
        );
        let figures = evaluated
            .measures
            .iter()
            .map(|judged| format!("{} {}", judged.measure.label(), fixed(judged.quality.ap, 3)));
        let description = format!(
            "{title}, a line for each measure. Average precision: {}.",
            figures.collect::<Vec<_>>().join(", ")
        );
        html! {
            <Plot
                chart={Rc::new(Chart::new(title, along, Axis::new("precision", Scale::Linear, 0.0, 1.0), series))}
                {description}
                height=280
            />
        }
    };
    html! {
        <section id="curves" class="card plot-pair" aria-label="Precision curves">
            { plot("Precision of the first k answers", "k", Scale::Log, |point| point.k as f64) }
            { plot("Precision against recall", "recall", Scale::Linear, |point| point.recall) }
        </section>
    }
}

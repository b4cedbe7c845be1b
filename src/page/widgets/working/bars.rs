//! A sum as a waterfall.

use yew::prelude::*;

use crate::widgets::figures::{fixed, signed};
use crate::widgets::notation::ours;

#[derive(Clone, PartialEq)]
pub(crate) struct Step {
    pub name: String,
    pub hint: String,
    pub value: f64,
    pub ours: Option<&'static str>,
}

/// Each bar starts where the one above it ends, and the last is their sum.
pub(crate) fn waterfall(steps: &[Step], name: &str, total: f64) -> Html {
    let mut running = 0.0;
    let spans: Vec<(f64, f64)> = steps
        .iter()
        .map(|step| {
            (running, {
                running += step.value;
                running
            })
        })
        .collect();
    let (low, high) = spans
        .iter()
        .fold((0.0, 0.0), |(low, high): (f64, f64), &(_, end)| (low.min(end), high.max(end)));
    let at = |value: f64| 100.0 * (value - low) / (high - low).max(1e-9);
    let bar = |(from, to): (f64, f64)| {
        let style = format!(
            "--zero:{:.2}%;--from:{:.2}%;--width:{:.2}%",
            at(0.0),
            at(from.min(to)),
            (at(to) - at(from)).abs()
        );
        html! { <td class="track" {style}><span class={classes!((to < from).then_some("down"))} /></td> }
    };
    html! {
        <table class="waterfall">
            <tbody>
                for (step, &span) in steps.iter().zip(&spans) {
                    <tr>
                        <th scope="row" title={step.hint.clone()}>{&step.name}{" "}{step.ours.map(ours)}</th>
                        {bar(span)}
                        <td class="number">{signed(step.value, 2)}</td>
                    </tr>
                }
            </tbody>
            <tfoot><tr><th scope="row">{name}</th>{bar((0.0, total))}<td class="number">{fixed(total, 2)}</td></tr></tfoot>
        </table>
    }
}

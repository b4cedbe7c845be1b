//! A sum as a waterfall.

use termsift_chart::{waterfall_for_slide, waterfall_spans};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::widgets::figures::{fixed, signed};
use crate::widgets::notation::{ink, ours};
use crate::widgets::save_picture::SavePicture;

#[derive(Clone, PartialEq)]
pub(crate) struct Summand {
    pub name: String,
    pub hint: String,
    pub value: f64,
    pub ours: Option<&'static str>,
}

/// Each bar starts where the one above it ends, and the last is the term's score.
pub(super) fn waterfall(summands: &[Summand], measure: Measure, term: &str, total: f64) -> Html {
    let spans = waterfall_spans(&summands.iter().map(|part| part.value).collect::<Vec<_>>());
    let bar = |(from, to): (f64, f64)| {
        let [zero, start, width] =
            [spans[0].0, from.min(to), (to - from).abs()].map(|share| 100.0 * share);
        let style = format!("--zero:{zero:.2}%;--from:{start:.2}%;--width:{width:.2}%");
        html! {
            <td class="track" {style}><span class={classes!((to < from).then_some("down"))} /></td>
        }
    };
    let title = format!("{} of “{term}”", measure.label());
    let rows: Vec<_> = summands
        .iter()
        .map(|part| (part.name.clone(), part.value))
        .chain([(measure.label().into(), total)])
        .collect();
    let draw = {
        let title = title.clone();
        Callback::from(move |caption: String| {
            waterfall_for_slide(&title, &caption, &rows, ink(measure))
        })
    };
    html! {
        <div class="saveable">
            <table class="waterfall">
                <tbody>
                    for (part, &span) in summands.iter().zip(&spans) {
                        <tr>
                            <th scope="row" title={part.hint.clone()}>
                                { &part.name }
                                { " " }
                                { part.ours.map(ours) }
                            </th>
                            { bar(span) }
                            <td class="number">{ signed(part.value, 2) }</td>
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{ measure.label() }</th>
                        { bar(spans[summands.len()]) }
                        <td class="number">{ fixed(total, 2) }</td>
                    </tr>
                </tfoot>
            </table>
            <SavePicture {title} {draw} />
        </div>
    }
}

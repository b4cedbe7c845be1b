//! How an equivalent's probability comes about.

use termsift_app::engine::bilingual::{Equivalent, Evidence, STARTING_ODDS};
use yew::prelude::*;

use crate::widgets::figures::{fixed, percent, signed};

pub(super) fn evidence(equivalent: &Equivalent) -> Html {
    let adds = |&(evidence, value): &(Evidence, f32)| evidence.weight() * f64::from(value);
    let log_odds = STARTING_ODDS + equivalent.parts.iter().map(adds).sum::<f64>();
    let line = |name: Html, [value, weight, adds]: [String; 3]| {
        html! {
            <tr>
                <th scope="row">{ name }</th>
                <td class="number">{ value }</td>
                <td class="number">{ weight }</td>
                <td class="number">{ adds }</td>
            </tr>
        }
    };
    let sum = |name: &str, value| line(name.into(), [String::new(), String::new(), value]);
    let part = |part @ &(evidence, value): &(Evidence, f32)| {
        let name =
            html! { <>{ evidence.label() }<span class="note">{ evidence.meaning() }</span></> };
        line(name, [fixed(value.into(), 2), fixed(evidence.weight(), 2), signed(adds(part), 2)])
    };
    html! {
        <details class="pair-evidence">
            <summary>{ format!("Why {}?", percent(equivalent.chance)) }</summary>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ "Evidence" }</th>
                        for name in ["Value", "Weight", "Adds"] { <th scope="col" class="number">{ name }</th> }
                    </tr>
                </thead>
                <tbody>
                    { sum("Start", signed(STARTING_ODDS, 2)) }
                    { for equivalent.parts.iter().map(part) }
                </tbody>
                <tfoot>
                    { sum("Log-odds, x", signed(log_odds, 2)) }
                    { sum("Probability, 1 / (1 + exp(−x))", percent(equivalent.chance)) }
                </tfoot>
            </table>
        </details>
    }
}

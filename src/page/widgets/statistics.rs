//! The termhood paper's Tables 1 and 2.

use termsift_rank::{Size, Statistics};
use yew::prelude::*;

use super::figures::{count, fixed, or_undefined, score};
use super::notation::{f_contrast, f_domain, measure_name};

pub(crate) fn spread_table(statistics: &Statistics) -> Html {
    let total = |name: Html, value: String| {
        html! { <tr><th scope="row" colspan="2">{ name }</th><td class="number">{ value }</td></tr> }
    };
    html! {
        <table class="spreads">
            <thead>
                <tr>
                    <th scope="col">{ "Measure" }</th>
                    <th scope="col" class="number">{ "Mean μ" }</th>
                    <th scope="col" class="number">{ "Deviation σ" }</th>
                </tr>
            </thead>
            <tbody>
                for (&measure, spread) in statistics.measures.iter().zip(&statistics.spreads) {
                    <tr>
                        <th scope="row">{ measure_name(measure) }</th>
                        <td class="number">
                            { or_undefined(spread.map(|spread| spread.mean), score) }
                        </td>
                        <td class="number">
                            { or_undefined(spread.map(|spread| spread.deviation), score) }
                        </td>
                    </tr>
                }
            </tbody>
            <tbody class="totals">
                { total(html! { <>{"Σ "}{f_domain()}{", in the domain"}</> }, count(statistics.total_f.domain)) }
                { total(html! { <>{"Σ "}{f_contrast()}{", in the reference corpus"}</> }, count(statistics.total_f.contrast)) }
                { total(html! { {"Their ratio"} }, or_undefined(statistics.ratio, |ratio| fixed(ratio, if ratio < 0.1 { 3 } else { 2 }))) }
            </tbody>
        </table>
    }
}

/// Each row has a name and a size, and is a total or a part of the one above.
pub(crate) fn size_table(rows: &[(String, Size, bool)]) -> Html {
    html! {
        <table class="sizes">
            <thead>
                <tr>
                    <th scope="col">{ "Corpus" }</th>
                    for name in ["Documents", "Words", "Words per document"] {
                        <th scope="col" class="number">{ name }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (name, size, is_total) in rows {
                    <tr class={if *is_total { "total" } else { "part" }}>
                        <th scope="row">{ name }</th>
                        <td class="number">{ count(size.documents) }</td>
                        <td class="number">{ count(size.words) }</td>
                        <td class="number">
                            { (size.words + size.documents / 2).checked_div(size.documents).map_or("–".into(), count) }
                        </td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

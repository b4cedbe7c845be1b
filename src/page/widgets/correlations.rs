//! A matrix of Spearman's ρ as a heat map with its numbers.

use termsift_chart::heat_map_for_slide;
use termsift_rank::Statistics;
use yew::prelude::*;

use super::figures::fixed;
use super::layout::scroll_x;
use super::notation::measure_name;
use super::save_picture::SavePicture;

/// `cell` wraps the number of a row and a column, for instance in a button.
pub(crate) fn heat_map(
    names: &[Html],
    matrix: &[Vec<Option<f64>>],
    cell: impl Fn(usize, usize, Html) -> Html,
) -> Html {
    let shaded = |row: usize, (column, rho): (usize, &Option<f64>)| {
        let Some(rho) = *rho else {
            return html! {
                <td class="undefined" title="ρ needs three candidates, and scores that differ">
                    { "undefined" }
                </td>
            };
        };
        let hue = if rho < 0.0 { "var(--vermilion)" } else { "var(--blue)" };
        let style = format!("--hue:{hue};--depth:{:.0}%", 45.0 * rho.abs().powf(1.5));
        let number = html! { { fixed(rho, 2) } };
        html! {
            <td class={classes!((row == column).then_some("diagonal"))} {style}>
                { cell(row, column, number) }
            </td>
        }
    };
    html! {
        <table class="heat-map">
            <thead>
                <tr>
                    <th scope="col">{ "ρ" }</th>
                    { for names.iter().map(|name| html! { <th scope="col">{name.clone()}</th> }) }
                </tr>
            </thead>
            <tbody>
                for (row, (name, cells)) in names.iter().zip(matrix).enumerate() {
                    <tr>
                        <th scope="row">{ name.clone() }</th>
                        { for cells.iter().enumerate().map(|cell| shaded(row, cell)) }
                    </tr>
                }
            </tbody>
        </table>
    }
}

pub(crate) fn save_heat_map(
    title: &'static str,
    names: Vec<String>,
    matrix: &[Vec<Option<f64>>],
) -> Html {
    let matrix = matrix.to_vec();
    let draw =
        Callback::from(move |caption: String| heat_map_for_slide(title, &caption, &names, &matrix));
    html! { <SavePicture {title} {draw} /> }
}

/// The measures' matrix. `cell` is as for [`heat_map`].
pub(crate) fn spearman_matrix(
    statistics: &Statistics,
    cell: impl Fn(usize, usize, Html) -> Html,
) -> Html {
    let names: Vec<_> = statistics.measures.iter().copied().map(measure_name).collect();
    let labels = statistics.measures.iter().map(|measure| measure.label().into()).collect();
    html! {
        <div class="saveable">
            { scroll_x("Spearman matrix", heat_map(&names, &statistics.spearman, cell)) }
            { save_heat_map("Agreement between the measures", labels, &statistics.spearman) }
        </div>
    }
}

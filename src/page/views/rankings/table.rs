//! Every candidate, with each measure's score and rank.

use termsift_app::engine::rows::{FindRow, Selection, SortBy, TermRow};
use termsift_rank::Measure;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::state::{use_dispatch, use_pointed, use_pointer, use_store};
use crate::widgets::controls::{NumberField, typed};
use crate::widgets::export::ExportButton;
use crate::widgets::figures::{count, counted, score};
use crate::widgets::folding::FoldSwitch;
use crate::widgets::notation::{f_contrast, f_domain, measure_name};
use crate::widgets::scope::{use_coverage, use_listed_measures};
use crate::widgets::selection::use_selection;
use crate::widgets::term_link::{TermLink, on_select};
use crate::widgets::window::use_rows;
use crate::work::query::use_query_if;

#[component]
pub(super) fn TermTable() -> Html {
    let measures = use_listed_measures();
    let (state, pointer, pointed) = (use_store(), use_pointer(), use_pointed());
    let selection = use_selection(Selection::all_by(Measure::Ot));
    let coverage = use_coverage();
    let (window, rows) = use_rows(&selection, &measures, None);
    let from_plot = pointed.as_ref().filter(|pointed| pointed.from_plot);
    let found = use_query_if(
        from_plot
            .map(|pointed| FindRow { selection: (*selection).clone(), key: pointed.key.clone() }),
    );
    use_effect_with(found.as_deref().copied().flatten(), {
        let window = window.clone();
        move |row| row.iter().for_each(|&row| window.reveal(row))
    });

    let heading = |sort: SortBy, name: &'static str, hint: &str, label: Html| {
        let sorted = selection.sort == sort;
        let ascending = selection.reversed != (sort == SortBy::Term);
        let onclick = selection.on_change(move |selection, _| {
            (selection.sort, selection.reversed) = (sort, sorted && !selection.reversed)
        });
        let class = match sort {
            SortBy::Term => "name",
            SortBy::Score(_) => "number scored",
            _ => "number counted",
        };
        html! {
            <th
                scope="col"
                {class}
                aria-sort={sorted.then_some(if ascending { "ascending" } else { "descending" })}
            >
                <button class="link sort" data-sort={name} title={hint.to_owned()} {onclick}>
                    { label }
                </button>
            </th>
        }
    };
    let rank_digits = coverage.as_ref().map_or(0, |coverage| count(coverage.candidates).len());
    let is_chosen = |row: &TermRow| state.link.term.as_ref() == Some(&row.key);
    let tab_stop = rows.rows.iter().position(is_chosen).unwrap_or(0);
    let line = |(at, row): (usize, &TermRow)| {
        let lit = pointed.as_ref().is_some_and(|pointed| pointed.key == row.key);
        let chosen = is_chosen(row);
        let is_plotted =
            coverage.as_ref().is_none_or(|coverage| coverage.holds(&row.key, row.freq));
        html! {
            <TableRow key={row.key.as_str()} row={row.clone()} place={rows.first + at} {lit} {chosen} {is_plotted} is_tab_stop={at == tab_stop} />
        }
    };

    html! {
        <section id="terms" class="card">
            <div class="row apart">
                <h2>
                    { "Candidates " }
                    <span id="row-count" class="badge" role="status">
                        { counted(rows.total, "row") }
                    </span>
                </h2>
                <span class="screen-only">
                    <ExportButton selection={(*selection).clone()} measures={measures} />
                </span>
            </div>
            <div class="row screen-only">
                <input
                    id="search"
                    type="search"
                    placeholder="Search"
                    aria-label="Search the candidates"
                    value={selection.search.clone()}
                    oninput={selection.on_change(|selection, event| selection.search = typed(event))}
                />
                <NumberField
                    id="min-freq"
                    value={f64::from(selection.min_freq)}
                    min=1.0
                    max=1e6
                    onchange={selection.on_change(|selection, least: f64| selection.min_freq = least as u32)}
                >
                    { "Minimum frequency" }
                </NumberField>
                <FoldSwitch />
            </div>
            <div
                ref={&window.node}
                class="windowed"
                tabindex="0"
                role="group"
                aria-label="Candidates. Arrow keys move between rows."
                onkeydown={|event| { step_through_rows(&event); }}
                onmouseleave={move |_| pointer.in_list(None)}
            >
                <table
                    aria-rowcount={(rows.total + 1).to_string()}
                    style={format!("--measures:{};--rank-digits:{rank_digits}", rows.measures.len())}
                >
                    <thead>
                        <tr aria-rowindex="1">
                            { heading(SortBy::Term, "term", "Sort by name", html! { {"Term"} }) }
                            { heading(SortBy::Freq, "freq", "Frequency in the domain", f_domain()) }
                            { heading(SortBy::ContrastFreq, "contrast-freq", "Frequency in the reference corpus", f_contrast()) }
                            for &measure in &rows.measures {
                                { heading(SortBy::Score(measure), measure.name(), measure.description(), html! { <>{measure_name(measure)}<span class="rank">{"rank"}</span></> }) }
                            }
                        </tr>
                    </thead>
                    { window.body(rows.first, rows.rows.iter().enumerate().map(line)) }
                </table>
                if rows.total == 0 && !rows.measures.is_empty() {
                    <p class="empty">{ "No candidate matches." }</p>
                }
            </div>
        </section>
    }
}

fn step_through_rows(event: &KeyboardEvent) -> Option<()> {
    let row = event.target_unchecked_into::<Element>().closest("tr[data-key]").ok()??;
    let next = match event.key().as_str() {
        "ArrowDown" => row.next_element_sibling(),
        "ArrowUp" => row.previous_element_sibling(),
        _ => None,
    };
    let link = next?.query_selector("button").ok()??;
    event.prevent_default();
    link.unchecked_into::<HtmlElement>().focus().ok()
}

#[derive(Properties, PartialEq)]
struct TableRowProps {
    row: TermRow,
    place: usize,
    lit: bool,
    chosen: bool,
    is_plotted: bool,
    is_tab_stop: bool,
}

/// A component, so that only the rows that change are drawn again.
#[component]
fn TableRow(
    TableRowProps { row, place, lit, chosen, is_plotted, is_tab_stop }: &TableRowProps,
) -> Html {
    let (dispatch, pointer) = (use_dispatch(), use_pointer());
    let (key, pointed_key) = (row.key.clone(), row.key.clone());
    html! {
        <tr
            class={classes!(lit.then_some("lit"), chosen.then_some("chosen"))}
            data-key={row.key.clone()}
            aria-rowindex={(place + 2).to_string()}
            onmousemove={move |_| pointer.in_list(Some(pointed_key.clone()))}
            onclick={on_select(&dispatch).reform(move |_| key.clone())}
        >
            <th scope="row">
                <TermLink name={row.key.clone()} term={row.term.clone()} is_tab_stop={*is_tab_stop} />
                if !is_plotted {
                    <span class="outside" title="Too rare for the plots and the matrix">{ "not plotted" }</span>
                }
                if !row.variants.is_empty() {
                    <span class="note">{ format!(" · {}", row.variants.join(", ")) }</span>
                }
            </th>
            <td class="number">{ count(row.freq) }</td>
            <td class="number">{ count(row.contrast_freq) }</td>
            for &(value, rank) in &row.scores {
                <td class="number">
                    <span class="score">{ score(value) }</span>
                    <span class="unseen">{ ", rank " }</span>
                    <span class="rank">{ count(rank) }</span>
                </td>
            }
        </tr>
    }
}

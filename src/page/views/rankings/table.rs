//! Every candidate, with each measure's score and rank.

use termsift_app::engine::rows::{FindRow, Selection, SortBy, TermRow};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::{use_dispatch, use_pointed, use_pointer, use_store};
use crate::widgets::controls::{NumberField, on_change, typed};
use crate::widgets::export::ExportButton;
use crate::widgets::figures::{count, counted, score};
use crate::widgets::folding::FoldSwitch;
use crate::widgets::notation::{f_contrast, f_domain, measure_name};
use crate::widgets::scope::use_listed_measures;
use crate::widgets::term_link::{on_select, term_link};
use crate::widgets::window::use_rows;
use crate::work::query::use_query_if;

#[component]
pub(super) fn TermTable() -> Html {
    let measures = use_listed_measures();
    let (state, pointer, pointed) = (use_store(), use_pointer(), use_pointed());
    let selection = use_state_eq(|| Selection::all_by(Measure::Ot));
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
        let onclick = on_change(&selection, move |selection, _| {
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
    let line = |(at, row): (usize, &TermRow)| {
        let lit = pointed.as_ref().is_some_and(|pointed| pointed.key == row.key);
        let chosen = state.link.term.as_ref() == Some(&row.key);
        html! {
            <Line key={row.key.as_str()} row={row.clone()} place={rows.first + at} {lit} {chosen} />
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
                    oninput={on_change(&selection, |selection, event| selection.search = typed(event))}
                />
                <NumberField
                    id="min-freq"
                    value={f64::from(selection.min_freq)}
                    min=1.0
                    max=1e6
                    onchange={on_change(&selection, |selection, least: f64| selection.min_freq = least as u32)}
                >
                    { f_domain() }
                    { " at least" }
                </NumberField>
                <FoldSwitch />
            </div>
            <div
                ref={&window.node}
                class="windowed"
                tabindex="0"
                role="group"
                aria-label="Candidates"
                onmouseleave={move |_| pointer.in_list(None)}
            >
                <table
                    aria-rowcount={(rows.total + 1).to_string()}
                    style={format!("--measures:{}", rows.measures.len())}
                >
                    <thead>
                        <tr aria-rowindex="1">
                            { heading(SortBy::Term, "term", "Sort by name", html! { {"Term"} }) }
                            { heading(SortBy::Freq, "freq", "Frequency in the domain", f_domain()) }
                            { heading(SortBy::ContrastFreq, "contrast-freq", "Frequency in the contrast", f_contrast()) }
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

#[derive(Properties, PartialEq)]
struct LineProps {
    row: TermRow,
    place: usize,
    lit: bool,
    chosen: bool,
}

/// A component, so that only the rows that change are drawn again.
#[component]
fn Line(LineProps { row, place, lit, chosen }: &LineProps) -> Html {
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
            <th scope="row" title={row.term.clone()}>
                { term_link(&row.key, &row.term) }
                if !row.variants.is_empty() {
                    <span class="note">{ format!(" · {}", row.variants.join(", ")) }</span>
                }
            </th>
            <td class="number">{ count(row.freq) }</td>
            <td class="number">{ count(row.contrast_freq) }</td>
            for &(value, rank) in &row.scores {
                <td class="number">
                    <span class="score">{ score(value) }</span>
                    <span class="rank">{ count(rank) }</span>
                </td>
            }
        </tr>
    }
}

//! The accepted concepts from A to Z, and the current one beside them.

use std::cell::RefCell;
use std::rc::Rc;

use termsift::internal::{Gap, GlossaryFilter, GlossaryRow, GlossaryRows};
use termsift_app::engine::termbase::GetGlossary;
use termsift_project::{Term, Usage};
use yew::prelude::*;

use super::card::{Card, editing};
use crate::state::{Dispatch, State, use_dispatch, use_store};
use crate::widgets::contexts::Quoted;
use crate::widgets::controls::typed;
use crate::widgets::figures::{count, counted};
use crate::widgets::keys::{Key, leave_on_enter, use_keys};
use crate::widgets::menu::segments;
use crate::widgets::window::use_windowed_query;

/// What `show=` calls the concepts that lack something.
fn name_in_address(gap: Gap) -> String {
    format!("no-{}", gap.name().replace(' ', "-"))
}

#[component]
pub(super) fn Concepts() -> Html {
    let (state, dispatch, redraw) = (use_store(), use_dispatch(), use_force_update());
    let (list, review) = (&state.link.list, &state.project().review);
    let filter = GlossaryFilter {
        search: list.search.clone().unwrap_or_default(),
        lacking: Gap::ALL.into_iter().find(|&gap| list.show == Some(name_in_address(gap))),
        held: None,
    };
    // The row that the user chose or edited, with its place. A key can come before a drawing.
    let held: Rc<RefCell<Option<(GlossaryRow, usize)>>> = use_mut_ref(|| None);
    let held_under = use_mut_ref(|| filter.clone());
    if held_under.replace(filter.clone()) != filter {
        held.take();
    }
    let id = held.borrow().as_ref().map(|(row, _)| row.concept.id);
    let query = |range| GetGlossary(GlossaryFilter { held: id, ..filter.clone() }, range);
    let (window, rows) = use_windowed_query(filter.clone(), &query, |rows| rows.total);
    use_effect_with(rows.held, {
        let window = window.clone();
        move |place| place.iter().for_each(|&place| window.reveal(place))
    });

    let hold = Callback::from({
        let held = held.clone();
        move |row| {
            held.replace(Some(row));
            redraw.force_update();
        }
    });
    let current = {
        let (held, rows, review) = (held.clone(), rows.clone(), review.clone());
        move |step: isize| {
            let is_accepted = |row: &GlossaryRow| {
                review.concept(row.concept.id).is_some_and(|it| it.is_accepted())
            };
            neighbour(&rows, held.borrow().as_ref(), step, &is_accepted)
        }
    };
    let shown = current(0);
    use_keys(Callback::from({
        let (hold, state, dispatch) = (hold.clone(), state.clone(), dispatch.clone());
        move |key: Key| {
            let take = |quoted| {
                let Some(row) = current(0) else { return };
                editing(&row.0, &state, &dispatch, Callback::noop()).take_offer(quoted, &state);
                hold.emit(row);
            };
            match key {
                Key::Step(step) => current(step).into_iter().for_each(|row| hold.emit(row)),
                Key::Letter('d') => take(Quoted::Definition),
                Key::Letter('c') => take(Quoted::Context),
                _ => return key.action().map(|action| dispatch.send(action)).is_some(),
            }
            true
        }
    }));

    let line = |(at, row): (usize, &GlossaryRow)| {
        let is_current = shown.as_ref().is_some_and(|(it, _)| it.concept.id == row.concept.id);
        let taken = (row.clone(), rows.first + at);
        html! {
            <tr
                key={row.concept.id.0}
                class={classes!(is_current.then_some("chosen"))}
                data-key={row.key.clone()}
                aria-current={is_current.then_some("true")}
                onclick={hold.reform(move |_| taken.clone())}
            >
                { cells(row, &state) }
            </tr>
        }
    };
    html! {
        <>
            { filters(&filter, &rows, &dispatch) }
            <div class="list-and-card">
                <section id="glossary-list" class="card list-pane" aria-label="Concepts">
                    <div ref={&window.node} class="windowed" tabindex="0" role="group" aria-label="Rows">
                        <table>
                            <thead>
                                <tr>
                                    <th scope="col" id="glossary-count">{ counted(rows.total, "concept") }</th>
                                    <th scope="col">
                                        { if state.project().target_language.is_some() { "Translation, definition" } else { "Definition" } }
                                    </th>
                                </tr>
                            </thead>
                            { window.body(rows.first, rows.rows.iter().enumerate().map(line)) }
                        </table>
                    </div>
                </section>
                if let Some(taken) = shown.clone() {
                    <Card row={taken.0.clone()} onedit={hold.reform(move |()| taken.clone())} />
                } else if rows.accepted > 0 {
                    <p class="card empty">{ "No concept matches these filters." }</p>
                }
            </div>
        </>
    }
}

/// The row `step` away from the held one, and its place. One that has left the glossary gives way
/// to the row that takes its place.
fn neighbour(
    rows: &GlossaryRows,
    held: Option<&(GlossaryRow, usize)>,
    step: isize,
    is_accepted: &dyn Fn(&GlossaryRow) -> bool,
) -> Option<(GlossaryRow, usize)> {
    let drawn: Vec<&GlossaryRow> = rows.rows.iter().filter(|row| is_accepted(row)).collect();
    let found =
        held.and_then(|(held, _)| drawn.iter().position(|it| it.concept.id == held.concept.id));
    let at = match (found, held) {
        (Some(at), _) => at,
        (None, Some(held)) if step == 0 && is_accepted(&held.0) => return Some(held.clone()),
        (None, held) => held.map_or(0, |(_, place)| place.saturating_sub(rows.first)),
    };
    let at = at.saturating_add_signed(step).min(drawn.len().checked_sub(1)?);
    Some((drawn[at].clone(), rows.first + at))
}

fn cells(row: &GlossaryRow, state: &State) -> Html {
    let Some((main, others)) = row.concept.terms.split_first() else { return Html::default() };
    let (own, translations): (Vec<_>, Vec<_>) =
        others.iter().partition(|term| term.language == main.language);
    let written = |term: &Term| {
        let class = classes!((term.usage == Usage::Deprecated).then_some("deprecated"));
        html! { <span {class} lang={term.language.clone()}>{ term.text() }</span> }
    };
    html! {
        <>
            <th scope="row">
                <b>{ written(main) }</b>
                for term in own { <span class="note">{ " · " }{ written(term) }</span> }
            </th>
            <td>
                for term in translations { <span class="translation">{ written(term) }</span> }
                for gap in &row.gaps { <span class="lack">{ "no " }{ gap.name() }</span> }
                <span class="note" lang={state.project().language().to_owned()}>
                    { row.concept.definition.as_ref().map(|definition| &definition.text) }
                </span>
            </td>
        </>
    }
}

fn filters(filter: &GlossaryFilter, rows: &GlossaryRows, dispatch: &Dispatch) -> Html {
    let lacking = |gap: Gap| {
        let found =
            rows.gaps.iter().find(|(other, _)| *other == gap).map(|&(_, concepts)| concepts);
        let concepts = found.or((filter.lacking == Some(gap)).then_some(0))?;
        Some((Some(gap), format!("No {} ({})", gap.name(), count(concepts))))
    };
    let gaps: Vec<_> = Gap::ALL.into_iter().filter_map(lacking).collect();
    let options = [(None, "All")].into_iter().chain(gaps.iter().map(|(gap, name)| (*gap, &**name)));
    let show =
        dispatch.on_navigate(|link, gap: Option<Gap>| link.list.show = gap.map(name_in_address));
    let search = dispatch.on_navigate(|link, event| {
        link.list.search = Some(typed(event)).filter(|it| !it.is_empty())
    });
    html! {
        <div class="row filters">
            { segments("lacking", "Concepts to show", &Vec::from_iter(options), &filter.lacking, show) }
            <input
                id="glossary-search"
                type="search"
                placeholder="Search; * is any letters"
                aria-label="Search the terms, definitions, subjects and notes"
                value={filter.search.clone()}
                oninput={search}
                onkeydown={leave_on_enter}
            />
            if rows.accepted > 0 && rows.gaps.is_empty() { <span class="note">{ "No concept lacks anything." }</span> }
        </div>
    }
}

//! The list, and the row in hand beside it.

use std::cell::RefCell;
use std::collections::HashMap;

use termsift_app::engine::review::GetStop;
use termsift_app::engine::rows::{Selection, SortBy, Status, TermRow};
use termsift_project::Verdict;
use termsift_rank::Measure;
use termsift_rank::learned::chance;
use yew::prelude::*;

use super::bulk::{Bulk, use_marked};
use super::card::Card;
use super::commands::{Command, Cursor, Reviewer, is_listed, verdict_on};
use crate::state::{use_dispatch, use_store};
use crate::widgets::concept::ShownConcept;
use crate::widgets::figures::{count, counted, percent, score};
use crate::widgets::keys::{Key, use_keys};
use crate::widgets::notation::measure_name;
use crate::widgets::window::use_rows;
use crate::work::query::use_query_if;

#[derive(Properties, PartialEq)]
pub(super) struct ReviewListProps {
    pub selection: Selection,
    /// Gets the key of the row whose family to show.
    pub onfamily: Callback<String>,
}

#[component]
pub(super) fn ReviewList(ReviewListProps { selection, onfamily }: &ReviewListProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let (taken, marked) = (use_state_eq(|| None::<Cursor>), use_marked());
    let changed = use_mut_ref(HashMap::<String, Cursor>::new);
    let measure = if let SortBy::Score(measure) = selection.sort { measure } else { Measure::Ot };
    let (window, rows) = use_rows(
        selection,
        &[measure],
        taken.as_ref().map(|cursor| (cursor.row.key.clone(), cursor.place)),
    );
    let is_reading_down =
        measure == Measure::OtPlus && matches!(selection.status, None | Some(Status::Open));
    let stop = use_query_if(is_reading_down.then_some(GetStop)).and_then(|stop| *stop);
    use_effect_with((selection.clone(), state.project().settings.clone()), {
        let taken = taken.setter();
        move |_| taken.set(None)
    });
    use_effect_with(state.revisited.clone(), {
        let (changed, taken) = (changed.clone(), taken.setter());
        move |step| {
            let key = step.as_ref().and_then(|step| step.0.focus.as_ref());
            if let Some(cursor) = key.and_then(|key| changed.borrow().get(key).cloned()) {
                taken.set(Some(cursor));
            }
        }
    });
    use_effect_with(taken.as_ref().map(|cursor| cursor.place), {
        let window = window.clone();
        move |place| place.iter().for_each(|&place| window.reveal(place))
    });

    let review = state.project().review.clone();
    let folded = selection.folds(&review);
    let fresh = |cursor: Cursor| {
        let shown = ShownConcept::of(&cursor.row, folded);
        let now = rows.rows.iter().find(|row| row.key == shown.key || shown.is(&row.concept));
        Cursor { row: now.cloned().unwrap_or(cursor.row), ..cursor }
    };
    let first = rows.rows.iter().find(|row| is_listed(selection.status, verdict_on(row, &review)));
    let cursor = (*taken).clone().map(fresh);
    let cursor = cursor.or_else(|| first.map(|row| Cursor::new(row.clone(), rows.first)));
    let reviewer = RefCell::new(Reviewer {
        state: state.clone(),
        project: state.project().clone(),
        rows: rows.clone(),
        status: selection.status,
        folded,
        cursor: cursor.clone(),
        taken: taken.setter(),
        changed,
        marked: marked.clone(),
        onfamily: onfamily.clone(),
        dispatch: dispatch.clone(),
    });
    let obey = Callback::from(move |command| reviewer.borrow_mut().obey(command));
    use_keys(Callback::from({
        let (obey, marked, dispatch) = (obey.clone(), marked.clone(), dispatch.clone());
        move |key: Key| {
            let command = Command::for_key(key, !marked.is_empty()).map(|it| obey.emit(it));
            command.or_else(|| key.action().map(|action| dispatch.send(action))).is_some()
        }
    }));

    let select = Callback::from({
        let (marked, selection, state) = (marked.clone(), selection.clone(), state.clone());
        move |places| marked.extend(&selection, places, &state, &dispatch)
    });
    let select_all = match marked.is_empty() {
        true => select.reform(|_| 0..usize::MAX),
        false => obey.reform(|_| Command::Bulk(Bulk::Clear)),
    };
    // With Shift, a click selects all from the current row to this one.
    let click = |at: usize, ticks: bool| {
        let (obey, select, here) = (obey.clone(), select.clone(), rows.first + at);
        let from = cursor.as_ref().map_or(here, |cursor| cursor.place);
        move |event: MouseEvent| {
            event.stop_propagation();
            if event.shift_key() {
                select.emit(from.min(here)..from.max(here) + 1);
            }
            let ticks = !event.shift_key() && (ticks || event.ctrl_key() || event.meta_key());
            obey.emit(if ticks { Command::MarkRow(at) } else { Command::Take(at) });
        }
    };

    let shows_chance = rows.measures == [Measure::OtPlus];
    let line = |(at, row): (usize, &TermRow)| {
        let (sign, status) = match verdict_on(row, &review) {
            Some(Verdict::Accepted) => ("✓", "accepted"),
            Some(Verdict::Rejected) => ("✕", "rejected"),
            None if row.status == Status::Known => ("●", "known"),
            None => ("", "open"),
        };
        let is_current = cursor.as_ref().is_some_and(|cursor| cursor.row.key == row.key);
        let value = row.scores.first().map(|&(value, _)| value);
        let is_past =
            stop.zip(value).is_some_and(|((_, last), value)| shows_chance && value < last);
        html! {
            <tr
                key={row.key.as_str()}
                class={classes!(status, is_current.then_some("chosen"), is_past.then_some("past"))}
                data-key={row.key.clone()}
                aria-current={is_current.then_some("true")}
                onclick={click(at, false)}
            >
                <td class="tick">
                    <input
                        type="checkbox"
                        tabindex="-1"
                        aria-label={format!("Select {}", row.term)}
                        checked={marked.has(&row.concept)}
                        onclick={click(at, true)}
                    />
                </td>
                <td class="sign" title={status}>{ sign }</td>
                <th scope="row" lang={state.project().language().to_owned()}>
                    { &row.term }
                    if !row.variants.is_empty() {
                        <span class="note">{ format!(" · {}", row.variants.join(", ")) }</span>
                    }
                </th>
                <td class="number frequency">{ count(row.freq) }</td>
                if let Some(value) = value.filter(|_| shows_chance) {
                    <td class="number chance" style={format!("--share:{}", percent(chance(value)))}>
                        { percent(chance(value)) }
                    </td>
                } else {
                    <td class="number">{ value.map_or("unranked".into(), score) }</td>
                }
            </tr>
        }
    };
    html! {
        <div class="list-and-card">
            <section id="review-list" class="card list-pane" aria-label="Candidates to review">
                <div
                    ref={&window.node}
                    class="windowed"
                    tabindex="0"
                    role="group"
                    aria-label="Rows"
                >
                    <table>
                        <thead>
                            <tr>
                                <th scope="col" class="tick">
                                    <input
                                        id="select-all"
                                        type="checkbox"
                                        aria-label="Select every row that the filters show"
                                        title="Select every row that the filters show"
                                        checked={!marked.is_empty()}
                                        onchange={select_all}
                                    />
                                </th>
                                <th scope="col" class="sign">
                                    <span class="unseen">{ "Status" }</span>
                                </th>
                                <th scope="col" id="review-count">
                                    if rows.measures.is_empty() { { "Candidates" } } else { { counted(rows.total, "row") } }
                                </th>
                                <th scope="col" class="number frequency">{ "Frequency" }</th>
                                <th scope="col" class="number">
                                    if shows_chance { { "Probability" } } else { { measure_name(measure) } }
                                </th>
                            </tr>
                        </thead>
                        { window.body(rows.first, rows.rows.iter().enumerate().map(line)) }
                    </table>
                </div>
                if let Some((rank, last)) = stop {
                    <p id="stop" class="note">
                        { format!("Suggested stop: after the first {}, where the probability falls below {}. Later rows are in italics.", count(rank), percent(chance(last))) }
                    </p>
                }
            </section>
            if !marked.is_empty() {
                { marked.card(obey.reform(Command::Bulk), state.project().language()) }
            } else if let Some(cursor) = cursor {
                <Card {cursor} {obey} {folded} />
            } else if rows.measures.is_empty() {
                <p class="card empty">{ "Ranking the candidates…" }</p>
            } else {
                <p class="card empty">{ "No row matches these filters." }</p>
            }
        </div>
    }
}

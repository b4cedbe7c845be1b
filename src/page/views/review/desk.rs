//! The list, and the row in hand beside it.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_events::{EventListener, EventListenerOptions};
use termsift_app::engine::review::GetStop;
use termsift_app::engine::rows::{Selection, SortBy, Status, TermRow};
use termsift_project::Verdict;
use termsift_rank::Measure;
use termsift_rank::learned::chance;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::card::Card;
use super::commands::{Command, Cursor, Reviewer, command_for, is_listed, stored_concept};
use crate::browser::document;
use crate::state::{use_dispatch, use_store};
use crate::widgets::figures::{count, counted, percent, score};
use crate::widgets::notation::measure_name;
use crate::widgets::window::use_rows;
use crate::work::query::use_query_if;

#[derive(Properties, PartialEq)]
pub(super) struct DeskProps {
    pub selection: Selection,
}

#[component]
pub(super) fn Desk(DeskProps { selection }: &DeskProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let taken = use_state_eq(|| None::<Cursor>);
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

    let fresh = |cursor: Cursor| Cursor {
        row: rows.rows.iter().find(|row| row.key == cursor.row.key).cloned().unwrap_or(cursor.row),
        ..cursor
    };
    let (review, can_undo) = (state.project().review.clone(), state.history.next_undo().is_some());
    let first = rows
        .rows
        .iter()
        .find(|row| is_listed(selection.status, stored_concept(&review, row).verdict));
    let cursor = (*taken)
        .clone()
        .map(fresh)
        .or_else(|| first.map(|row| Cursor { row: row.clone(), place: rows.first }));
    let reviewer = RefCell::new(Reviewer {
        project: state.project().clone(),
        rows: rows.clone(),
        status: selection.status,
        cursor: cursor.clone(),
        taken: taken.setter(),
        changed,
        dispatch,
    });
    let obey = Callback::from(move |command| reviewer.borrow_mut().obey(command));
    use_effect({
        let obey = obey.clone();
        move || {
            let listener = EventListener::new_with_options(
                &document(),
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    if let Some(command) = command_for(event.unchecked_ref()) {
                        event.prevent_default();
                        obey.emit(command);
                    }
                },
            );
            move || drop(listener)
        }
    });

    let shows_chance = rows.measures == [Measure::OtPlus];
    let line = |(at, row): (usize, &TermRow)| {
        let concept = stored_concept(&review, row);
        let (sign, status) = match concept.verdict {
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
                onclick={obey.reform(move |_| Command::Take(at))}
            >
                <td class="sign" title={status}>{ sign }</td>
                <th scope="row" lang={state.project().language().to_owned()}>
                    { &row.term }
                    if !row.variants.is_empty() {
                        <span class="note">{ format!(" · {}", row.variants.join(", ")) }</span>
                    }
                </th>
                <td class="number">{ count(row.freq) }</td>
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
        <div class="desk">
            <section id="review-list" class="card" aria-label="Candidates to review">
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
                                <th scope="col" class="sign">
                                    <span class="unseen">{ "Status" }</span>
                                </th>
                                <th scope="col" id="review-count">
                                    { counted(rows.total, "row") }
                                </th>
                                <th scope="col" class="number">{ "Frequency" }</th>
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
            if let Some(Cursor { row, .. }) = cursor {
                <Card folded={selection.folds(&review)} concept={stored_concept(&review, &row)} {row} {obey} {can_undo} />
            } else {
                <div class="card empty">
                    <p>{ "No row matches these filters." }</p>
                    if can_undo {
                        <p>
                            <button id="undo" onclick={obey.reform(|_| Command::Undo)}>
                                { "Undo" }
                            </button>
                        </p>
                    }
                </div>
            }
        </div>
    }
}

//! Many rows selected at once, and what can be done to them in one step.

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use termsift::internal::{ConceptRef, Edit};
use termsift_app::engine::review::GetConceptRefs;
use termsift_app::engine::rows::Selection;
use termsift_project::{Term, Verdict};
use yew::prelude::*;

use crate::state::{Dispatch, State};
use crate::widgets::concept::{verdict_buttons, verdict_label};
use crate::widgets::figures::{count, counted};
use crate::widgets::keys::key_hint;

const MOST_NAMED: usize = 100;
/// More are surely a slip of the finger.
const MOST_MERGED: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bulk {
    Judge(Option<Verdict>),
    Merge,
    Clear,
}

fn name(row: &ConceptRef) -> &str {
    row.terms.first().map_or("", Term::name)
}

/// The selected rows, in the order of their selection. They stay while the filters change.
#[derive(Clone)]
pub(super) struct Marked {
    rows: Rc<RefCell<Vec<ConceptRef>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub(super) fn use_marked() -> Marked {
    Marked { rows: use_mut_ref(Vec::new), redraw: use_force_update() }
}

impl Marked {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.borrow().is_empty()
    }

    pub(super) fn has(&self, row: &ConceptRef) -> bool {
        self.rows.borrow().iter().any(|other| name(other) == name(row))
    }

    pub(super) fn toggle(&self, row: &ConceptRef) {
        if self.has(row) {
            self.rows.borrow_mut().retain(|other| name(other) != name(row));
        } else {
            self.rows.borrow_mut().push(row.clone());
        }
        self.redraw.force_update();
    }

    /// Selects these places of a list, drawn or not.
    pub(super) fn extend(
        &self,
        selection: &Selection,
        places: Range<usize>,
        state: &State,
        dispatch: &Dispatch,
    ) {
        let Some(analysed) = &state.analysed else { return };
        let answer = analysed.engine.ask(&GetConceptRefs(selection.clone(), places));
        let (Self { rows, redraw }, dispatch) = (self.clone(), dispatch.clone());
        yew::platform::spawn_local(async move {
            match answer.await {
                Ok(Ok(more)) => {
                    let held: HashSet<String> =
                        rows.borrow().iter().map(|it| name(it).into()).collect();
                    rows.borrow_mut()
                        .extend(more.into_iter().filter(|it| !held.contains(name(it))));
                }
                Ok(Err(too_many)) => dispatch.error(format!("Nothing was selected: {too_many}")),
                Err(_) => {}
            }
            redraw.force_update();
        });
    }

    fn can_merge(&self) -> bool {
        (2..=MOST_MERGED).contains(&self.rows.borrow().len())
    }

    /// Gives the edit that it sent.
    pub(super) fn obey(&self, bulk: Bulk, dispatch: &Dispatch) -> Option<Edit> {
        if bulk == Bulk::Merge && !self.can_merge() {
            return None;
        }
        let rows = self.rows.take();
        self.redraw.force_update();
        let (all, first) = (counted(rows.len(), "row"), name(rows.first()?));
        let (label, edit) = match bulk {
            Bulk::Judge(verdict) => (verdict_label(verdict, &all), Edit::Judge(rows, verdict)),
            Bulk::Merge => (format!("Merged {all} into the concept “{first}”"), Edit::Merge(rows)),
            Bulk::Clear => return None,
        };
        let sent = edit.clone();
        dispatch.announce(label, |project| sent.apply(project));
        Some(edit)
    }

    /// Stands in the place of the current row's card.
    pub(super) fn card(&self, obey: Callback<Bulk>, language: &str) -> Html {
        let rows = self.rows.borrow();
        html! {
            <section id="in-hand" class="card bulk">
                <div class="row apart">
                    <h2 aria-live="polite">{ format!("{} selected", counted(rows.len(), "row")) }</h2>
                    <div class="row">
                        { verdict_buttons(None, &obey.reform(|verdict| Bulk::Judge(Some(verdict)))) }
                        <button id="merge" disabled={!self.can_merge()} aria-keyshortcuts="M" onclick={obey.reform(|_| Bulk::Merge)}>
                            { "Merge " }{ key_hint("M") }
                        </button>
                    </div>
                </div>
                <p class="note">
                    { "A verdict on them all is one step to undo. Merging accepts them as one concept, with the first as its preferred term. They stay selected while you search." }
                </p>
                <ul class="selected-terms" lang={language.to_owned()}>
                    for row in rows.iter().take(MOST_NAMED) { <li>{ name(row) }</li> }
                </ul>
                if rows.len() > MOST_NAMED {
                    <p class="note">{ format!("and {} more", count(rows.len() - MOST_NAMED)) }</p>
                }
                <div class="row">
                    <button id="unselect" aria-keyshortcuts="Escape" onclick={obey.reform(|_| Bulk::Clear)}>
                        { "Unselect " }{ key_hint("Esc") }
                    </button>
                    <button id="unjudge" class="quiet" onclick={obey.reform(|_| Bulk::Judge(None))}>
                        { "Take back their verdicts" }
                    </button>
                </div>
            </section>
        }
    }
}

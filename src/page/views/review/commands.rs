//! What the reviewer can do, and the keys that do it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use termsift::internal::{Edit, Step};
use termsift_app::engine::rows::{Status, TermRow, TermRows};
use termsift_project::{Concept, Project, Review, Verdict};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::{Action, Dispatch};

/// The current row, and its place in the list.
#[derive(Clone, PartialEq)]
pub(super) struct Cursor {
    pub row: TermRow,
    pub place: usize,
}

#[derive(Clone, PartialEq)]
pub(super) enum Command {
    /// The same verdict again takes it back.
    Judge(Verdict),
    Step(isize),
    Take(usize),
    /// Edits of one field of one row that follow one another are one step.
    Edit(&'static str, Edit),
    Undo,
    Redo,
}

/// The rows lag a moment behind the project, so what was said is read from the project.
pub(super) fn stored_concept(review: &Review, row: &TermRow) -> Concept {
    let blank = || Concept { terms: row.concept.terms.clone(), ..Concept::default() };
    row.concept.resolve(review).map_or_else(blank, |concept| Concept::clone(concept))
}

/// Whether a list filtered by `status` keeps a row with this verdict.
pub(super) fn is_listed(status: Option<Status>, verdict: Option<Verdict>) -> bool {
    status.is_none_or(|status| match verdict {
        Some(Verdict::Accepted) => status == Status::Accepted,
        Some(Verdict::Rejected) => status == Status::Rejected,
        None => matches!(status, Status::Open | Status::Known),
    })
}

/// A key can come before the last one is drawn, so each command updates this copy too.
pub(super) struct Reviewer {
    pub project: Project,
    pub rows: Rc<TermRows>,
    pub status: Option<Status>,
    pub cursor: Option<Cursor>,
    pub taken: UseStateSetter<Option<Cursor>>,
    /// By key, the rows that were changed, for Undo to return to.
    pub changed: Rc<RefCell<HashMap<String, Cursor>>>,
    pub dispatch: Dispatch,
}

impl Reviewer {
    /// The nearest row that is still listed, in one direction.
    fn neighbour(&self, cursor: &Cursor, step: isize) -> Option<TermRow> {
        let rows = &self.rows.rows;
        // Rows that were refitted for an earlier cursor may lack this one. Its place still holds.
        let next = match rows.iter().position(|row| row.key == cursor.row.key) {
            Some(at) => at.checked_add_signed(step)?,
            None => cursor.place.saturating_sub(self.rows.first).min(rows.len().checked_sub(1)?),
        };
        let onward = (0..).map_while(|steps| rows.get(next.checked_add_signed(step * steps)?));
        onward
            .into_iter()
            .find(|row| is_listed(self.status, stored_concept(&self.project.review, row).verdict))
            .cloned()
    }

    fn take(&mut self, cursor: Option<Cursor>) {
        self.cursor = cursor.clone();
        self.taken.set(cursor);
    }

    fn change(&mut self, cursor: &Cursor, step: Step, edit: Edit) {
        let key = cursor.row.key.clone();
        self.changed.borrow_mut().insert(key.clone(), cursor.clone());
        edit.clone().apply(&mut self.project);
        self.dispatch.change(Step { focus: Some(key), ..step }, |project| edit.apply(project));
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, self.cursor.clone()) {
            (Command::Undo, _) => self.dispatch.send(Action::Undo),
            (Command::Redo, _) => self.dispatch.send(Action::Redo),
            (Command::Take(at), _) => {
                let row = self.rows.rows.get(at).cloned();
                self.take(row.map(|row| Cursor { row, place: self.rows.first + at }));
            }
            (Command::Step(step), Some(cursor)) => {
                let place = cursor.place.saturating_add_signed(step);
                let next = self.neighbour(&cursor, step).map(|row| Cursor { row, place });
                self.take(next.or(Some(cursor)));
            }
            (Command::Edit(field, edit), Some(cursor)) => {
                let label = format!("Changed the {field} of “{}”", cursor.row.term);
                let run = Some(format!("{field} {}", cursor.row.key));
                self.change(&cursor, Step { run, ..Step::new(label) }, edit);
                self.take(Some(cursor));
            }
            (Command::Judge(verdict), Some(cursor)) => {
                let before = stored_concept(&self.project.review, &cursor.row);
                let verdict = Some(verdict).filter(|_| before.verdict != Some(verdict));
                let done = match verdict {
                    Some(Verdict::Accepted) => "Accepted",
                    Some(Verdict::Rejected) => "Rejected",
                    None => "Took back the verdict on",
                };
                let step = Step::new(format!("{done} “{}”", cursor.row.term));
                self.change(&cursor, step, Edit::Judge(vec![cursor.row.concept.clone()], verdict));
                let stays = is_listed(self.status, verdict);
                let place = cursor.place + usize::from(stays);
                let next = self.neighbour(&cursor, 1).map(|row| Cursor { row, place });
                self.take(next.or(stays.then_some(cursor)));
            }
            (_, None) => {}
        }
    }
}

pub(super) fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    // A menu keeps the focus after a choice. It may have its arrows, but not the verdicts' letters.
    let is_typing = is_in("input:not([type=checkbox]), textarea, dialog, aside")
        || is_in("select") && event.key().starts_with("Arrow");
    match (event.key().to_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
        _ if is_typing || event.alt_key() => None,
        ("a", false) => Some(Command::Judge(Verdict::Accepted)),
        ("r", false) => Some(Command::Judge(Verdict::Rejected)),
        ("arrowdown" | "j", false) => Some(Command::Step(1)),
        ("arrowup" | "k", false) => Some(Command::Step(-1)),
        ("z", true) if event.shift_key() => Some(Command::Redo),
        ("u", false) | ("z", true) => Some(Command::Undo),
        _ => None,
    }
}

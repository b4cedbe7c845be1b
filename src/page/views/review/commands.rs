//! What the reviewer can do, and the keys that do it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use termsift::internal::{Edit, Step};
use termsift_app::engine::rows::{Status, TermRow, TermRows};
use termsift_project::{Project, Review, Verdict};
use yew::prelude::*;

use super::bulk::{Bulk, Marked};
use crate::state::{Dispatch, State};
use crate::widgets::concept::{Editing, ShownConcept, verdict_label};
use crate::widgets::contexts::Quoted;
use crate::widgets::equivalents::{Choice, accept_pair, is_bilingual};
use crate::widgets::keys::Key;

/// The current row, its place in the list, and the equivalent that is chosen for it.
#[derive(Clone, PartialEq)]
pub(super) struct Cursor {
    pub row: TermRow,
    pub place: usize,
    pub choice: Choice,
}

impl Cursor {
    pub(super) fn new(row: TermRow, place: usize) -> Self {
        Self { row, place, choice: Choice::Best }
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Command {
    /// The same verdict again takes it back.
    Judge(Verdict),
    Step(isize),
    /// Goes to one of the rows that are drawn.
    Take(usize),
    /// Keeps the current row in its place, and lets Undo return to it.
    Hold,
    TakeOffer(Quoted),
    Choose(Choice),
    ShowFamily,
    /// Selects or unselects the current row, and moves on.
    Mark,
    /// The same for one of the rows that are drawn.
    MarkRow(usize),
    Bulk(Bulk),
}

impl Command {
    pub(super) fn for_key(key: Key, has_marks: bool) -> Option<Self> {
        Some(match (key, has_marks) {
            (Key::Step(step), _) => Self::Step(step),
            (Key::Letter('x'), _) => Self::Mark,
            (Key::Letter('a'), true) => Self::Bulk(Bulk::Judge(Some(Verdict::Accepted))),
            (Key::Letter('r'), true) => Self::Bulk(Bulk::Judge(Some(Verdict::Rejected))),
            (Key::Letter('m'), true) => Self::Bulk(Bulk::Merge),
            (Key::Escape, true) => Self::Bulk(Bulk::Clear),
            (Key::Letter('a'), _) => Self::Judge(Verdict::Accepted),
            (Key::Letter('r'), _) => Self::Judge(Verdict::Rejected),
            (Key::Letter('d'), false) => Self::TakeOffer(Quoted::Definition),
            (Key::Letter('c'), false) => Self::TakeOffer(Quoted::Context),
            (Key::Letter('f'), false) => Self::ShowFamily,
            (Key::Digit(digit), false) => Self::Choose(Choice::by_key(digit)),
            _ => return None,
        })
    }
}

/// The rows lag a moment behind the project, so a verdict is read from the project.
pub(super) fn verdict_on(row: &TermRow, review: &Review) -> Option<Verdict> {
    row.concept.resolve(review)?.verdict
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
    pub state: Rc<State>,
    pub project: Project,
    pub rows: Rc<TermRows>,
    pub status: Option<Status>,
    pub folded: bool,
    pub cursor: Option<Cursor>,
    pub taken: UseStateSetter<Option<Cursor>>,
    /// By key, the rows that were changed, for Undo to return to.
    pub changed: Rc<RefCell<HashMap<String, Cursor>>>,
    pub marked: Marked,
    pub onfamily: Callback<String>,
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
            .find(|row| is_listed(self.status, verdict_on(row, &self.project.review)))
            .cloned()
    }

    fn take(&mut self, cursor: Option<Cursor>) {
        self.cursor = cursor.clone();
        self.taken.set(cursor);
    }

    fn hold(&mut self, cursor: Cursor) {
        self.changed.borrow_mut().insert(cursor.row.key.clone(), cursor.clone());
        self.take(Some(cursor));
    }

    fn step(&mut self, cursor: Cursor, step: isize) {
        let place = cursor.place.saturating_add_signed(step);
        let next = self.neighbour(&cursor, step).map(|row| Cursor::new(row, place));
        self.take(next.or(Some(cursor)));
    }

    fn judge(&mut self, cursor: Cursor, verdict: Verdict) {
        let (row, before) = (&cursor.row, verdict_on(&cursor.row, &self.project.review));
        let is_pairing = verdict == Verdict::Accepted
            && matches!(cursor.choice, Choice::Numbered(_) | Choice::Words(_));
        // A row that an added term has accepted is only still in hand, and A confirms it.
        let takes_back = before == Some(verdict) && is_listed(self.status, before) && !is_pairing;
        let verdict = Some(verdict).filter(|_| !takes_back);
        let step = Step {
            label: verdict_label(verdict, &format!("“{}”", row.term)),
            focus: Some(row.key.clone()),
            run: (verdict == Some(Verdict::Accepted)).then(|| format!("accept {}", row.key)),
        };
        let edit = Edit::Judge(vec![row.concept.clone()], verdict);
        edit.clone().apply(&mut self.project);
        self.dispatch.change(step.clone(), |project| edit.apply(project));
        if verdict == Some(Verdict::Accepted) && is_bilingual(&self.project) {
            accept_pair(&row.key, cursor.choice.clone(), Some(step), &self.state, &self.dispatch);
        }
        self.changed.borrow_mut().insert(row.key.clone(), cursor.clone());
        let stays = is_listed(self.status, verdict);
        let place = cursor.place + usize::from(stays);
        let next = self.neighbour(&cursor, 1).map(|row| Cursor::new(row, place));
        self.take(next.or(stays.then_some(cursor)));
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, self.cursor.clone()) {
            (Command::Take(at), _) => {
                let row = self.rows.rows.get(at).cloned();
                self.take(row.map(|row| Cursor::new(row, self.rows.first + at)));
            }
            (Command::MarkRow(at), _) => {
                self.rows.rows.get(at).iter().for_each(|row| self.marked.toggle(&row.concept));
                self.obey(Command::Take(at));
            }
            (Command::Bulk(bulk), _) => {
                if let Some(edit) = self.marked.obey(bulk, &self.dispatch) {
                    edit.apply(&mut self.project);
                    self.take(None);
                }
            }
            (Command::Mark, Some(cursor)) => {
                self.marked.toggle(&cursor.row.concept);
                self.step(cursor, 1);
            }
            (Command::Step(step), Some(cursor)) => self.step(cursor, step),
            (Command::Hold, Some(cursor)) => self.hold(cursor),
            (Command::Choose(choice), Some(cursor)) => self.take(Some(Cursor { choice, ..cursor })),
            (Command::TakeOffer(quoted), Some(cursor)) => {
                let shown = ShownConcept::of(&cursor.row, self.folded);
                Editing { shown, dispatch: self.dispatch.clone(), onedit: Callback::noop() }
                    .take_offer(quoted, &self.state);
                self.hold(cursor);
            }
            (Command::ShowFamily, Some(cursor)) => self.onfamily.emit(cursor.row.key),
            (Command::Judge(verdict), Some(cursor)) => self.judge(cursor, verdict),
            (_, None) => {}
        }
    }
}

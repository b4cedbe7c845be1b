//! What the reviewer can do, and the keys that do it.

use std::cell::RefCell;
use std::rc::Rc;

use termsift_app::engine::rows::{Row, Rows, Status};
use termsift_project::{Entry, Review, Verdict};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Dispatch;

#[derive(Clone, PartialEq)]
pub(super) struct Hand {
    pub row: Row,
    pub place: usize,
}

#[derive(Clone, PartialEq)]
pub(super) enum Command {
    /// The same verdict again takes it back.
    Judge(Verdict),
    Step(isize),
    Take(usize),
    Edit(Entry),
    Undo,
}

/// The rows lag a moment behind the project, so what was said is read from the project.
pub(super) fn said(review: &Review, row: &Row) -> Entry {
    review
        .entry(row.entry.name())
        .cloned()
        .unwrap_or_else(|| Entry { forms: row.entry.forms.clone(), ..Entry::default() })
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
pub(super) struct Hands {
    pub review: Rc<Review>,
    pub rows: Rc<Rows>,
    pub status: Option<Status>,
    pub hand: Option<Hand>,
    pub taken: UseStateSetter<Option<Hand>>,
    /// What each change replaced, and the row that it was made on.
    pub history: Rc<RefCell<Vec<(Entry, Hand)>>>,
    pub dispatch: Dispatch,
}

impl Hands {
    /// The nearest row that is still listed, in one direction.
    fn neighbour(&self, hand: &Hand, step: isize) -> Option<Row> {
        let rows = &self.rows.rows;
        // Rows that were refitted for an earlier hand may lack this one. Its place still holds.
        let next = match rows.iter().position(|row| row.key == hand.row.key) {
            Some(at) => at.checked_add_signed(step)?,
            None => hand.place.saturating_sub(self.rows.first).min(rows.len().checked_sub(1)?),
        };
        let onward = (0..).map_while(|steps| rows.get(next.checked_add_signed(step * steps)?));
        onward
            .into_iter()
            .find(|row| is_listed(self.status, said(&self.review, row).verdict))
            .cloned()
    }

    fn take(&mut self, hand: Option<Hand>) {
        self.hand = hand.clone();
        self.taken.set(hand);
    }

    fn put(&mut self, entry: Entry) {
        Rc::make_mut(&mut self.review).put(entry.clone());
        self.dispatch.edit(|project| Rc::make_mut(&mut project.review).put(entry));
    }

    fn change(&mut self, hand: &Hand, entry: Entry) {
        self.history.borrow_mut().push((said(&self.review, &hand.row), hand.clone()));
        self.put(entry);
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, self.hand.clone()) {
            (Command::Undo, _) => {
                let Some((entry, hand)) = self.history.borrow_mut().pop() else { return };
                self.put(entry);
                self.take(Some(hand));
            }
            (Command::Take(at), _) => {
                let row = self.rows.rows.get(at).cloned();
                self.take(row.map(|row| Hand { row, place: self.rows.first + at }));
            }
            (Command::Step(step), Some(hand)) => {
                let place = hand.place.saturating_add_signed(step);
                let next = self.neighbour(&hand, step).map(|row| Hand { row, place });
                self.take(next.or(Some(hand)));
            }
            (Command::Edit(entry), Some(hand)) => {
                self.change(&hand, entry);
                self.take(Some(hand));
            }
            (Command::Judge(verdict), Some(hand)) => {
                let before = said(&self.review, &hand.row);
                let verdict = Some(verdict).filter(|_| before.verdict != Some(verdict));
                self.change(&hand, Entry { verdict, ..before });
                let stays = is_listed(self.status, verdict);
                let place = hand.place + usize::from(stays);
                let next = self.neighbour(&hand, 1).map(|row| Hand { row, place });
                self.take(next.or(stays.then_some(hand)));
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
        ("u", false) | ("z", true) => Some(Command::Undo),
        _ => None,
    }
}

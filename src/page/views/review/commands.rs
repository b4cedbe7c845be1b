//! What the reviewer can do, and the keys that do it.

use std::cell::RefCell;
use std::rc::Rc;

use termsift::internal::{Edit, History, Step};
use termsift_app::engine::rows::{Status, TermRow, TermRows};
use termsift_project::{Concept, Project, Review, Verdict};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Dispatch;

#[derive(Clone, PartialEq)]
pub(super) struct Hand {
    pub row: TermRow,
    pub place: usize,
}

#[derive(Clone, PartialEq)]
pub(super) enum Command {
    /// The same verdict again takes it back.
    Judge(Verdict),
    Step(isize),
    Take(usize),
    Edit(Edit),
    Undo,
}

/// The rows lag a moment behind the project, so what was said is read from the project.
pub(super) fn said(review: &Review, row: &TermRow) -> Concept {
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
pub(super) struct Hands {
    pub project: Project,
    pub rows: Rc<TermRows>,
    pub status: Option<Status>,
    pub hand: Option<Hand>,
    pub taken: UseStateSetter<Option<Hand>>,
    /// The changes, and the row that each was made on.
    pub history: Rc<RefCell<(History, Vec<Hand>)>>,
    pub dispatch: Dispatch,
}

impl Hands {
    /// The nearest row that is still listed, in one direction.
    fn neighbour(&self, hand: &Hand, step: isize) -> Option<TermRow> {
        let rows = &self.rows.rows;
        // Rows that were refitted for an earlier hand may lack this one. Its place still holds.
        let next = match rows.iter().position(|row| row.key == hand.row.key) {
            Some(at) => at.checked_add_signed(step)?,
            None => hand.place.saturating_sub(self.rows.first).min(rows.len().checked_sub(1)?),
        };
        let onward = (0..).map_while(|steps| rows.get(next.checked_add_signed(step * steps)?));
        onward
            .into_iter()
            .find(|row| is_listed(self.status, said(&self.project.review, row).verdict))
            .cloned()
    }

    fn take(&mut self, hand: Option<Hand>) {
        self.hand = hand.clone();
        self.taken.set(hand);
    }

    fn publish(&self) {
        let Project { review, language, .. } = self.project.clone();
        self.dispatch.edit(|project| (project.review, project.language) = (review, language));
    }

    fn change(&mut self, hand: &Hand, edit: Edit) {
        let before = self.project.clone();
        edit.apply(&mut self.project);
        if before != self.project {
            let (history, hands) = &mut *self.history.borrow_mut();
            history.record(Step::default(), &before, &self.project);
            hands.push(hand.clone());
            self.publish();
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        match (command, self.hand.clone()) {
            (Command::Undo, _) => {
                let Some(hand) = self.history.borrow_mut().1.pop() else { return };
                self.history.borrow_mut().0.undo(&mut self.project);
                self.publish();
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
            (Command::Edit(edit), Some(hand)) => {
                self.change(&hand, edit);
                self.take(Some(hand));
            }
            (Command::Judge(verdict), Some(hand)) => {
                let before = said(&self.project.review, &hand.row);
                let verdict = Some(verdict).filter(|_| before.verdict != Some(verdict));
                self.change(&hand, Edit::Judge(vec![hand.row.concept.clone()], verdict));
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

//! Turns what is done to the concept on show into steps that can be undone.

use std::rc::Rc;

use termsift::internal::{ConceptField, ConceptRef, Edit, Step, TermField, TermRow};
use termsift_app::engine::termbase::GetCard;
use termsift_project::{Concept, Project, Quotation};
use yew::prelude::*;

use crate::state::{Action, Dispatch, State};
use crate::widgets::contexts::Quoted;

/// A row of a list, which may be no concept of the project yet.
#[derive(Clone, PartialEq)]
pub(crate) struct ShownConcept {
    pub key: String,
    pub term: String,
    pub concept: ConceptRef,
    pub folded: bool,
}

impl ShownConcept {
    pub(crate) fn of(row: &TermRow, folded: bool) -> Self {
        Self { key: row.key.clone(), term: row.term.clone(), concept: row.concept.clone(), folded }
    }

    /// Also after its preferred term, and so its key, has changed.
    pub(crate) fn is(&self, other: &ConceptRef) -> bool {
        self.concept.terms.first().is_some_and(|own| other.terms.iter().any(|term| term.is(own)))
    }

    /// What the project says now, which a row lags behind. Its main term comes first, and the
    /// variants that are only folded in come last.
    pub(crate) fn said(&self, project: &Project) -> Concept {
        let stored = self.concept.resolve(&project.review);
        let mut concept = stored.map(|concept| Concept::clone(concept)).unwrap_or_default();
        concept.terms.sort_by_key(|term| (term.language != project.language(), term.usage));
        let is_free = |term: &&_| project.review.concept_with(term).is_none();
        concept.terms.extend(self.concept.terms.iter().filter(is_free).cloned());
        concept
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Editing {
    pub shown: ShownConcept,
    pub dispatch: Dispatch,
    /// Called before each edit, so that a list can hold on to the row.
    pub onedit: Callback<()>,
}

impl Editing {
    pub(crate) fn change(&self, step: Step, edits: Vec<Edit>) {
        self.onedit.emit(());
        let step = Step { focus: Some(self.shown.key.clone()), ..step };
        self.dispatch.change(step, |project| edits.into_iter().for_each(|it| it.apply(project)));
    }

    /// For what removes or regroups something: the page says so, and offers Undo.
    pub(crate) fn announce(&self, label: String, edits: Vec<Edit>) {
        self.change(Step::new(label), edits);
        self.dispatch.send(Action::Announce(self.dispatch.project.clone(), None));
    }

    pub(crate) fn on_announce(&self, label: String, edit: Edit) -> Callback<MouseEvent> {
        let editing = self.clone();
        Callback::from(move |_| editing.announce(label.clone(), vec![edit.clone()]))
    }

    fn field_step(&self, name: &str) -> Step {
        Step::new(format!("Changed the {name} of “{}”", self.shown.term))
    }

    /// Edits of one field that follow one another are one step.
    pub(super) fn on_field<T: 'static>(
        &self,
        name: &'static str,
        edit: impl Fn(ConceptRef, T) -> Edit + 'static,
    ) -> Callback<T> {
        let editing = self.clone();
        Callback::from(move |value| {
            editing.set_field(name, edit(editing.shown.concept.clone(), value))
        })
    }

    fn set_field(&self, name: &str, edit: Edit) {
        let run = Some(format!("{name} {}", self.shown.key));
        self.change(Step { run, ..self.field_step(name) }, vec![edit]);
    }

    /// Takes a sentence of the documents.
    pub(crate) fn quote(&self, quoted: Quoted, sentence: Quotation, state: &State) {
        let (row, said) = (self.shown.concept.clone(), self.shown.said(state.project()));
        let Some(main) = said.terms.first().cloned() else { return };
        let (name, before, edit) = match quoted {
            Quoted::Definition => {
                let field = ConceptField::Definition(Some(sentence));
                ("definition", said.definition, Edit::Describe(row, field))
            }
            Quoted::Context => {
                let field = TermField::Context(Some(sentence));
                ("context", main.context.clone(), Edit::DescribeTerm(row, main, field))
            }
        };
        // Words that are the user's own, or from another source, cannot be had again from the text.
        let documents = &state.project().documents;
        if before.is_some_and(|before| documents.iter().all(|it| it.name != before.document)) {
            self.announce(format!("Replaced the {name} of “{}”", self.shown.term), vec![edit]);
        } else {
            self.change(self.field_step(name), vec![edit]);
        }
    }

    pub(crate) fn on_quote(&self, state: &Rc<State>) -> Callback<(Quoted, Quotation)> {
        let (editing, state) = (self.clone(), state.clone());
        Callback::from(move |(quoted, sentence)| editing.quote(quoted, sentence, &state))
    }

    /// Takes the offer after the one that the concept has. It asks the engine itself, since a key
    /// can come before the row's offers are drawn.
    pub(crate) fn take_offer(&self, quoted: Quoted, state: &Rc<State>) {
        let Some(analysed) = &state.analysed else { return };
        let ShownConcept { key, folded, .. } = self.shown.clone();
        let card = analysed.engine.ask(&GetCard { name: key, folded });
        self.onedit.emit(());
        // By the time of the answer, the list may have moved on.
        let (editing, state) = (Self { onedit: Callback::noop(), ..self.clone() }, state.clone());
        yew::platform::spawn_local(async move {
            let Ok(Some(card)) = card.await else { return };
            let said = editing.shown.said(state.project());
            let (offers, now) = match quoted {
                Quoted::Definition => (card.definitions, said.definition),
                Quoted::Context => {
                    let chosen = said.terms.into_iter().next().and_then(|main| main.context);
                    let now = chosen.or(card.contexts.first().cloned());
                    (card.contexts, now)
                }
            };
            if let Some(next) = next_offer(&offers, now.as_ref()) {
                editing.quote(quoted, next.clone(), &state);
            }
        });
    }

    pub(super) fn on_offer(&self, state: &Rc<State>, quoted: Quoted) -> Callback<MouseEvent> {
        let (editing, state) = (self.clone(), state.clone());
        Callback::from(move |_| editing.take_offer(quoted, &state))
    }
}

/// They go round.
pub(super) fn next_offer<'a>(
    offers: &'a [Quotation],
    now: Option<&Quotation>,
) -> Option<&'a Quotation> {
    let at = offers.iter().position(|offer| Some(&offer.text) == now.map(|now| &now.text));
    at.and_then(|at| offers.get(at + 1)).or(offers.first())
}

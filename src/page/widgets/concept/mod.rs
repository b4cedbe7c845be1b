//! A concept, editable in place: its definition, context, terms, subject and note.

mod editing;
mod field;
mod quotations;
mod terms;

use std::collections::BTreeSet;

pub(crate) use editing::{Editing, ShownConcept};
use field::TextField;
use termsift::internal::{ConceptField, Edit};
use termsift_app::engine::termbase::GetCard;
use termsift_project::{Review, Verdict};
use yew::prelude::*;

use super::contexts::Quoted;
use super::figures::counted;
use super::keys::key_hint;
use crate::state::use_store;
use crate::work::query::use_query;

const MOST_SUBJECTS: usize = 50;

#[derive(Properties, PartialEq)]
pub(crate) struct EditorProps {
    pub editing: Editing,
    /// Unfolds the terms and the offered definitions.
    #[prop_or_default]
    pub in_full: bool,
}

#[component]
pub(crate) fn ConceptEditor(EditorProps { editing, in_full }: &EditorProps) -> Html {
    let (state, shown) = (use_store(), &editing.shown);
    let answer = use_query(GetCard { name: shown.key.clone(), folded: shown.folded });
    let card = answer.as_deref().and_then(Option::as_ref);
    let (concept, review) = (shown.said(state.project()), &state.project().review);
    let Some(main) = concept.terms.first() else { return Html::default() };
    // The last row's card stands until this one's comes, so that nothing jumps.
    let is_stale = card.is_some_and(|card| !shown.is(&card.row.concept));
    let automatic = |term| {
        let terms = &card?.concept.terms;
        terms.iter().find(|own| own.is(term)).or(terms.first().filter(|_| is_stale))
    };
    let describe = |name, field: fn(String) -> ConceptField| {
        editing.on_field(name, move |concept, text| Edit::Describe(concept, field(text)))
    };
    let subjects: BTreeSet<&str> = review.concepts().iter().map(|it| &*it.subject).collect();
    let has_choice = card.is_some_and(|card| card.contexts.len() > 1);
    html! {
        <div class="concept" aria-busy={is_stale.to_string()}>
            <quotations::Definition
                editing={editing.clone()}
                definition={concept.definition.clone()}
                offers={card.map(|card| card.definitions.clone()).unwrap_or_default()}
                in_full={*in_full}
            />
            <div class="quotation">
                <label class="caption" for="context">{ "Context" }</label>
                { quotations::context(editing, Some("context"), main, automatic(main)) }
                if has_choice {
                    <button id="next-context" class="quiet" aria-keyshortcuts="C" onclick={editing.on_offer(&state, Quoted::Context)}>
                        { "Another " }{ key_hint("C") }
                    </button>
                }
            </div>
            <div class="fields">
                <label>
                    <span class="caption">{ "Subject" }</span>
                    <TextField id="subject" list="subjects" value={concept.subject.clone()} onchange={describe("subject", ConceptField::Subject)} />
                </label>
                <label>
                    <span class="caption">{ "Note" }</span>
                    <TextField id="note" value={concept.note.clone()} onchange={describe("note", ConceptField::Note)} />
                </label>
                <datalist id="subjects">
                    for subject in subjects.into_iter().filter(|it| !it.is_empty() && *it != concept.subject).take(MOST_SUBJECTS) {
                        <option value={subject.to_owned()} />
                    }
                </datalist>
                if *in_full { { subject_for_all(editing, &concept.subject, review) } }
            </div>
            { terms::terms(editing, &concept, &Vec::from_iter(concept.terms.iter().map(automatic)), &state, *in_full) }
        </div>
    }
}

fn subject_for_all(editing: &Editing, subject: &str, review: &Review) -> Html {
    let lacking = review.concepts().iter().filter(|it| it.is_accepted() && it.subject.is_empty());
    let others = lacking.count();
    if subject.is_empty() || others == 0 {
        return Html::default();
    }
    let others = counted(others, "concept");
    let label = format!("Gave {others} the subject “{subject}”");
    html! {
        <button id="fill-subject" class="quiet" onclick={editing.on_announce(label, Edit::FillSubject(subject.into()))}>
            { format!("Give this subject to the {others} without one") }
        </button>
    }
}

/// Accept and Reject.
pub(crate) fn verdict_buttons(given: Option<Verdict>, onjudge: &Callback<Verdict>) -> Html {
    let button = |verdict: Verdict, id: &'static str, label: &str, key: &'static str| {
        html! {
            <button
                {id}
                aria-pressed={(given == Some(verdict)).to_string()}
                aria-keyshortcuts={key}
                onclick={onjudge.reform(move |_| verdict)}
            >
                { label }
            </button>
        }
    };
    html! {
        <>
            { button(Verdict::Accepted, "accept", "✓ Accept", "A") }
            { button(Verdict::Rejected, "reject", "✕ Reject", "R") }
        </>
    }
}

/// What Undo calls a verdict on `what`.
pub(crate) fn verdict_label(verdict: Option<Verdict>, what: &str) -> String {
    match verdict {
        Some(Verdict::Accepted) => format!("Accepted {what}"),
        Some(Verdict::Rejected) => format!("Rejected {what}"),
        None => format!("Took back the verdict on {what}"),
    }
}

//! A concept's terms: what is said of each, and how one joins or leaves.

use std::rc::Rc;

use termsift::internal::{Edit, TermField, tidy_phrase};
use termsift_app::engine::bilingual::GetTargetTerm;
use termsift_app::engine::review::GetConceptRef;
use termsift_project::{Concept, PartOfSpeech, Term, TermKind, Usage, Verdict};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::field::TextField;
use super::{Editing, quotations};
use crate::state::State;
use crate::widgets::equivalents::source_term;
use crate::widgets::menu::menu;
use crate::wording::language_name;

/// `automatic` has, for each term, what the documents give for its blanks.
pub(super) fn terms(
    editing: &Editing,
    concept: &Concept,
    automatic: &[Option<&Term>],
    state: &Rc<State>,
    open: bool,
) -> Html {
    let project = state.project();
    let is_stored = |term: &Term| project.review.concept_with(term).is_some();
    // Without a verdict, a term that left would only be folded in again.
    let can_leave =
        concept.verdict.is_some() && concept.terms.iter().filter(|it| is_stored(it)).count() > 1;
    let is_bilingual = concept.terms.iter().any(|term| term.language != project.language());
    let line = |(at, (term, &automatic)): (usize, (&Term, &Option<&Term>))| {
        let is_own = term.language == project.language();
        html! {
            <li key={format!("{} {}", term.language, term.name())} data-term={term.name().to_owned()}>
                <div class="term-fields">
                    if is_bilingual { <span class="badge" title={language_name(&term.language)}>{ &term.language }</span> }
                    { fields(editing, term, automatic) }
                    if can_leave && is_stored(term) { { ways_out(editing, term, is_own) } }
                </div>
                if at > 0 && open {
                    <div class="quotation">{ quotations::context(editing, None, term, automatic) }</div>
                }
            </li>
        }
    };
    let own = concept.terms.iter().zip(automatic).map(|(term, it)| headword(term, *it));
    let part = concept.terms[0].part_of_speech.or(automatic[0].and_then(|it| it.part_of_speech));
    html! {
        <details id="concept-terms" {open}>
            <summary>
                <span class="caption">{ "Terms" }</span>
                <span lang={project.language().to_owned()}>{ own.collect::<Vec<_>>().join(" · ") }</span>
                <i class="note">{ part.map(PartOfSpeech::name) }</i>
            </summary>
            <ul>{ for concept.terms.iter().zip(automatic).enumerate().map(line) }</ul>
            <div class="row">
                { adder(editing, state, None) }
                if let Some(target) = &project.target_language { { adder(editing, state, Some(target)) } }
            </div>
        </details>
    }
}

fn headword<'a>(term: &'a Term, automatic: Option<&'a Term>) -> &'a str {
    automatic.filter(|it| term.headword.is_empty() && it.is(term)).unwrap_or(term).text()
}

fn fields(editing: &Editing, term: &Term, automatic: Option<&Term>) -> Html {
    let set = |name| {
        let term = term.clone();
        editing
            .on_field(name, move |concept, field| Edit::DescribeTerm(concept, term.clone(), field))
    };
    let part = term.part_of_speech.or(automatic.and_then(|term| term.part_of_speech));
    let parts = PartOfSpeech::ALL.iter().map(|&part| (Some(part), part.name()));
    let parts = Vec::from_iter(parts.chain(part.is_none().then_some((None, "part of speech"))));
    let kinds = Vec::from_iter(TermKind::ALL.iter().map(|&kind| (kind, kind.name())));
    let usages = Vec::from_iter(Usage::ALL.iter().map(|&usage| (usage, usage.name())));
    html! {
        <>
            <TextField
                class="headword"
                label="Headword"
                lang={term.language.clone()}
                value={headword(term, automatic).to_owned()}
                onchange={set("headword").reform(TermField::Headword)}
            />
            { menu("", "Part of speech", &parts, &part, set("part of speech").reform(TermField::PartOfSpeech)) }
            { menu("", "Type", &kinds, &term.kind, set("type of a term").reform(TermField::Kind)) }
            { menu("", "Usage", &usages, &term.usage, set("usage of a term").reform(TermField::Usage)) }
        </>
    }
}

fn ways_out(editing: &Editing, term: &Term, can_split: bool) -> Html {
    let (concept, name) = (&editing.shown.concept, term.text());
    let split = Edit::Split(concept.clone(), term.clone());
    let remove = Edit::RemoveTerm(concept.clone(), term.clone());
    html! {
        <span class="ways-out">
            if can_split {
                <button
                    class="quiet split"
                    title="Make it a concept of its own"
                    onclick={editing.on_announce(format!("Made “{name}” a concept of its own"), split)}
                >
                    { "Split" }
                </button>
            }
            <button
                class="quiet remove"
                title="Remove"
                aria-label={format!("Remove {name}")}
                onclick={editing.on_announce(format!("Removed “{name}” from its concept"), remove)}
            >
                { "✕" }
            </button>
        </span>
    }
}

/// For a term in the project's language, or else in `target`.
fn adder(editing: &Editing, state: &Rc<State>, target: Option<&String>) -> Html {
    let hint = match target {
        Some(code) => format!("Add a term in {}, then Enter", language_name(code)),
        None => "Add a synonym, then Enter".into(),
    };
    let id = if target.is_some() { "add-translation" } else { "add-synonym" };
    let (editing, state, target) = (editing.clone(), state.clone(), target.cloned());
    let onkeydown = move |event: KeyboardEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if event.key() != "Enter" || event.is_composing() || input.value().trim().is_empty() {
            return;
        }
        let Some(phrase) = tidy_phrase(&input.value()) else {
            return editing.dispatch.error("A term has from one to ten words");
        };
        input.set_value("");
        let _ = input.blur();
        yew::platform::spawn_local(add(editing.clone(), state.clone(), phrase, target.clone()));
    };
    html! { <input {id} placeholder={hint.clone()} aria-label={hint} autocomplete="off" {onkeydown} /> }
}

async fn add(editing: Editing, state: Rc<State>, phrase: String, target: Option<String>) {
    let Some(analysed) = &state.analysed else { return };
    let (shown, engine) = (&editing.shown, &analysed.engine);
    let label = format!("Added “{phrase}” to the concept “{}”", shown.term);
    let term = match target {
        Some(code) => {
            let found = engine.ask(&GetTargetTerm(source_term(&shown.key), phrase.clone())).await;
            found.ok().map(|term| term.unwrap_or_else(|_| Term::new(&code, &phrase)))
        }
        None => {
            let found = engine.ask(&GetConceptRef(phrase)).await;
            found.ok().and_then(|found| found.terms.into_iter().next())
        }
    };
    let Some(term) = term else { return };
    let accept = Edit::Judge(vec![shown.concept.clone()], Some(Verdict::Accepted));
    editing.announce(label, vec![accept, Edit::AddTerm(shown.concept.clone(), term)]);
}

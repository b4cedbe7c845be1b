//! The row in hand: its verdict, what to say about it, and its contexts.

use termsift::internal::{ConceptField, Edit, TermField};
use termsift_app::engine::rows::TermRow;
use termsift_project::{Concept, Quotation, Verdict};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::commands::Command;
use crate::browser::document;
use crate::state::{use_dispatch, use_store};
use crate::widgets::contexts::Contexts;
use crate::widgets::controls::typed;
use crate::widgets::term_link::on_select;

#[derive(Properties, PartialEq)]
pub(super) struct CardProps {
    pub row: TermRow,
    pub concept: Concept,
    pub obey: Callback<Command>,
    pub can_undo: bool,
    pub folded: bool,
}

#[component]
pub(super) fn Card(CardProps { row, concept, obey, can_undo, folded }: &CardProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let own = row.concept.terms.first().cloned().unwrap_or_default();
    let term = concept.terms.iter().find(|term| term.is(&own)).unwrap_or(&own).clone();
    let (described, noted) = (row.concept.clone(), row.concept.clone());
    let of_term = obey.reform(move |field| {
        let name =
            if matches!(field, TermField::Headword(_)) { "preferred form" } else { "context" };
        Command::Edit(name, Edit::DescribeTerm(described.clone(), own.clone(), field))
    });
    let on_note = obey.reform(move |note| {
        Command::Edit("note", Edit::Describe(noted.clone(), ConceptField::Note(note)))
    });
    let verdict = |verdict: Verdict, id: &'static str, label: &str, key: &str| {
        html! {
            <button
                {id}
                aria-pressed={(concept.verdict == Some(verdict)).to_string()}
                aria-keyshortcuts={key.to_owned()}
                onclick={obey.reform(move |_| Command::Judge(verdict))}
            >
                { label }
            </button>
        }
    };
    let key = row.key.clone();
    html! {
        <section id="in-hand" class="card">
            <div class="row apart">
                <h2 aria-live="polite" lang={state.project().language().to_owned()}>{ &row.term }</h2>
                <div class="row">
                    { verdict(Verdict::Accepted, "accept", "✓ Accept", "A") }
                    { verdict(Verdict::Rejected, "reject", "✕ Reject", "R") }
                    <button
                        id="undo"
                        class="quiet"
                        disabled={!can_undo}
                        onclick={obey.reform(|_| Command::Undo)}
                    >
                        { "Undo" }
                    </button>
                    <button
                        id="why"
                        class="quiet"
                        onclick={on_select(&dispatch).reform(move |_| key.clone())}
                    >
                        { "Why this rank?" }
                    </button>
                </div>
            </div>
            <div key={row.key.as_str()} class="fields">
                <TextField
                    id="preferred"
                    label="Preferred form"
                    hint={row.term.clone()}
                    value={term.headword.clone()}
                    onchange={of_term.reform(TermField::Headword)}
                />
                <TextField
                    id="note"
                    label="Note"
                    hint=""
                    value={concept.note.clone()}
                    onchange={on_note}
                />
                <TextField
                    id="example"
                    label="Context"
                    hint="Open a line below to choose one"
                    value={term.context.map(|context| context.text).unwrap_or_default()}
                    onchange={of_term.reform(|text: String| TermField::Context(Quotation::cited(&text, "")))}
                />
            </div>
            <Contexts
                name={row.key.clone()}
                folded={*folded}
                onexample={of_term.reform(|sentence| TermField::Context(Some(sentence)))}
            />
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FieldProps {
    id: AttrValue,
    label: AttrValue,
    hint: AttrValue,
    value: AttrValue,
    onchange: Callback<String>,
}

#[component]
fn TextField(props: &FieldProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), props.value.clone()), |(node, text)| {
        let input = node.cast::<HtmlInputElement>();
        let is_idle =
            |input: &HtmlInputElement| document().active_element().as_ref() != Some(input);
        input.filter(is_idle).iter().for_each(|input| input.set_value(text))
    });
    // Each letter is kept at once, so that a reload loses none.
    let oninput = props.onchange.reform(typed);
    // Leaving the field gives the keys back to the list.
    let onkeydown = |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") {
            let _ = event.target_unchecked_into::<HtmlInputElement>().blur();
        }
    };
    html! {
        <label class="note">
            { &props.label }
            <input
                ref={node}
                id={&props.id}
                placeholder={&props.hint}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}

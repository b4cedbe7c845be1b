//! A definition or a context with its source, and the definitions that the documents offer.

use termsift::internal::{ConceptField, Edit, TermField};
use termsift_project::{Quotation, Term};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::Editing;
use super::editing::next_offer;
use super::field::TextField;
use crate::browser::document;
use crate::state::use_store;
use crate::widgets::contexts::Quoted;
use crate::widgets::controls::sets;
use crate::widgets::figures::counted;
use crate::widgets::keys::{Key, key_hint, use_keys};

fn text_and_source(
    editing: &Editing,
    id: Option<&'static str>,
    name: String,
    hint: &'static str,
    language: &str,
    quotation: Option<&Quotation>,
    onchange: Callback<Option<Quotation>>,
) -> Html {
    let now = quotation.cloned().unwrap_or_default();
    let (value, source, text) = (now.text.clone(), now.source(), now.text.clone());
    html! {
        <>
            <TextField
                long=true
                owner={editing.shown.key.clone()}
                id={id.map(AttrValue::Static)}
                label={id.is_none().then(|| AttrValue::from(name.clone()))}
                lang={language.to_owned()}
                {hint}
                {value}
                onchange={onchange.reform(move |text: String| now.reworded(&text))}
            />
            if quotation.is_some() {
                <TextField
                    class="source"
                    id={id.map(|id| AttrValue::from(format!("{id}-source")))}
                    label={format!("{name}: source")}
                    hint="Source"
                    value={source}
                    onchange={onchange.reform(move |source: String| Quotation::cited(&text, &source))}
                />
            }
        </>
    }
}

/// The one that will be exported: the term's own, or else that of `automatic`.
pub(super) fn context(
    editing: &Editing,
    id: Option<&'static str>,
    term: &Term,
    automatic: Option<&Term>,
) -> Html {
    let context = term.context.as_ref().or(automatic.and_then(|term| term.context.as_ref()));
    let own = term.clone();
    let onchange = editing.on_field("context", move |concept, context| {
        Edit::DescribeTerm(concept, own.clone(), TermField::Context(context))
    });
    let name = format!("Context of {}", term.text());
    text_and_source(editing, id, name, "A sentence that uses it", &term.language, context, onchange)
}

#[derive(Properties, PartialEq)]
pub(super) struct DefinitionProps {
    pub editing: Editing,
    pub definition: Option<Quotation>,
    pub offers: Vec<Quotation>,
    pub in_full: bool,
}

#[component]
pub(super) fn Definition(props: &DefinitionProps) -> Html {
    let DefinitionProps { editing, definition, offers, in_full } = props;
    let (state, unfolded_for) = (use_store(), use_state_eq(String::new));
    use_keys(Callback::from(|key| {
        let field = document().get_element_by_id("definition").filter(|_| key == Key::Letter('e'));
        field.is_some_and(|field| field.unchecked_into::<HtmlElement>().focus().is_ok())
    }));
    let (language, next) = (state.project().language(), next_offer(offers, definition.as_ref()));
    let is_other = |offer: &&Quotation| definition.as_ref().is_none_or(|it| it.text != offer.text);
    let others: Vec<&Quotation> = offers.iter().filter(is_other).collect();
    let shown = match definition {
        _ if *unfolded_for == editing.shown.key => others.len(),
        Some(_) => 0,
        None => others.len().min(if *in_full { 3 } else { 1 }),
    };
    let offer = |offer: &&Quotation| {
        let taken = (Quoted::Definition, Quotation::clone(offer));
        html! {
            <button class="offer" onclick={editing.on_quote(&state).reform(move |_| taken.clone())}>
                <span lang={language.to_owned()}>{ &offer.text }</span>
                <cite class="note">{ offer.source() }</cite>
                <span class="take">{ "Take " }if next == Some(offer) { { key_hint("D") } }</span>
            </button>
        }
    };
    let onchange = editing.on_field("definition", |concept, definition| {
        Edit::Describe(concept, ConceptField::Definition(definition))
    });
    let hint = match offers.is_empty() {
        true => "None was found in the documents. Write one here.",
        false => "Take one from the documents, or write one here.",
    };
    html! {
        <div class="quotation">
            <label class="caption" for="definition">{ "Definition " }{ key_hint("E") }</label>
            { text_and_source(editing, Some("definition"), "Definition".into(), hint, language, definition.as_ref(), onchange) }
            <div id="offers">{ for others[..shown].iter().map(offer) }</div>
            if shown < others.len() {
                <button id="more-offers" class="quiet" onclick={sets(&unfolded_for, editing.shown.key.clone())}>
                    { counted(others.len() - shown, "other offer") }
                </button>
            }
        </div>
    }
}

//! The current row: its verdict, its equivalents, what to say about it, and its concordance.

use yew::prelude::*;

use super::commands::{Command, Cursor, verdict_on};
use crate::state::{use_dispatch, use_store};
use crate::widgets::concept::{ConceptEditor, Editing, ShownConcept, verdict_buttons};
use crate::widgets::contexts::Contexts;
use crate::widgets::equivalents::{Equivalents, is_bilingual};
use crate::widgets::term_link::on_select;

#[derive(Properties, PartialEq)]
pub(super) struct CardProps {
    pub cursor: Cursor,
    pub obey: Callback<Command>,
    pub folded: bool,
}

#[component]
pub(super) fn Card(CardProps { cursor, obey, folded }: &CardProps) -> Html {
    let (state, dispatch, Cursor { row, choice, .. }) = (use_store(), use_dispatch(), cursor);
    let node = use_node_ref();
    use_effect_with((node.clone(), cursor.place, row.key.clone()), |(node, ..)| {
        node.cast::<web_sys::Element>().iter().for_each(|card| card.set_scroll_top(0))
    });
    let key = row.key.clone();
    let why = on_select(&dispatch).reform(move |_| key.clone());
    let shown = ShownConcept::of(row, *folded);
    let editing = Editing { shown, dispatch, onedit: obey.reform(|()| Command::Hold) };
    html! {
        <section ref={node} id="in-hand" class="card">
            <div class="row apart card-head">
                <h2 aria-live="polite" lang={state.project().language().to_owned()}>{ &row.term }</h2>
                <div class="row">
                    { verdict_buttons(verdict_on(row, &state.project().review), &obey.reform(Command::Judge)) }
                    <button
                        id="family"
                        class="quiet"
                        title="Every candidate with the same head (F)"
                        aria-keyshortcuts="F"
                        onclick={obey.reform(|_| Command::ShowFamily)}
                    >
                        { "Family" }
                    </button>
                    <button id="why" class="quiet" onclick={why}>{ "Why this rank?" }</button>
                </div>
            </div>
            if is_bilingual(state.project()) {
                <Equivalents
                    name={row.key.clone()}
                    choice={choice.clone()}
                    onchoose={obey.reform(Command::Choose)}
                    has_keys=true
                />
            }
            <ConceptEditor editing={editing.clone()} />
            <Contexts name={row.key.clone()} folded={*folded} onquote={editing.on_quote(&state)} />
        </section>
    }
}

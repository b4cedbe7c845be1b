//! Which document, and which page of it.

use termsift::internal::DocumentPart;
use termsift_project::Role;
use yew::prelude::*;

use crate::state::{Dispatch, State};
use crate::widgets::controls::NumberField;
use crate::widgets::figures::count;
use crate::widgets::menu::menu;

/// A document without pages is cut into parts.
pub(super) fn unit(is_page: bool) -> &'static str {
    if is_page { "page" } else { "part" }
}

/// A handler that turns to a part, counted from 0.
pub(super) fn on_turn(part: &DocumentPart, dispatch: &Dispatch) -> Callback<usize> {
    let (document, last) = (part.document.clone(), part.parts - 1);
    dispatch.on_navigate(move |link, part: usize| {
        link.list.document = Some(document.clone());
        (link.part, link.byte) = (Some(part.min(last) as u32 + 1), None);
    })
}

pub(super) fn pager(part: &DocumentPart, state: &State, dispatch: &Dispatch) -> Html {
    let documents = state.project().documents_in(Role::Domain);
    let documents = Vec::from_iter(documents.map(|it| (Some(it.name.clone()), &*it.name)));
    let open = dispatch
        .on_navigate(|link, name| (link.list.document, link.part, link.byte) = (name, None, None));
    let (turn, at, unit) = (on_turn(part, dispatch), part.part, unit(part.is_page));
    html! {
        <div class="row pager">
            { menu("read-document", "Document", &documents, &Some(part.document.clone()), open) }
            if part.parts > 1 {
                <span class="field">
                    <button id="previous-page" class="quiet" aria-label={format!("Previous {unit}")} disabled={at == 0} onclick={turn.reform(move |_| at.saturating_sub(1))}>
                        { "←" }
                    </button>
                    <NumberField
                        id="read-page"
                        value={at as f64 + 1.0}
                        min=1.0
                        max={part.parts as f64}
                        onchange={turn.reform(|number: f64| number as usize - 1)}
                    >
                        { unit }
                    </NumberField>
                    { format!("of {}", count(part.parts)) }
                    <button id="next-page" class="quiet" aria-label={format!("Next {unit}")} disabled={at + 1 == part.parts} onclick={turn.reform(move |_| at + 1)}>
                        { "→" }
                    </button>
                </span>
            }
        </div>
    }
}

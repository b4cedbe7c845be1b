//! Leaving pages out of the analysis, and what is left out of a document.

use std::ops::Range;

use termsift::internal::{DocumentPart, Edit, OmittedParts};
use termsift_project::Role;
use yew::prelude::*;

use super::pager::{on_turn, unit};
use crate::state::{Dispatch, Same, use_dispatch, use_store};
use crate::widgets::controls::{NumberField, sets};
use crate::widgets::figures::capitalised;
use crate::widgets::layout::Dialog;

const MOST_PAGES_NAMED: usize = 40;

pub(super) fn leave_out(
    dispatch: &Dispatch,
    what: &str,
    document: &str,
    bytes: Range<usize>,
    out: bool,
) {
    let label = match out {
        true => format!("Left out {what} of {document}"),
        false => format!("Took {what} of {document} back in"),
    };
    let edit = Edit::LeaveOut { document: document.into(), bytes, out };
    dispatch.announce(label, |project| edit.apply(project));
}

#[derive(Properties, PartialEq)]
pub(super) struct LeaveOutProps {
    pub part: Same<Option<DocumentPart>>,
}

#[component]
pub(super) fn LeaveOut(props: &LeaveOutProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    // While the dialog is open, the first and the last page, from 1.
    let pages = use_state_eq(|| None::<(usize, usize)>);
    let Some(part) = &*props.part.0 else { return Html::default() };
    let (here, unit) = (part.part + 1, unit(part.is_page));
    let opener = html! {
        <button id="leave-out" class="quiet" onclick={sets(&pages, Some((here, here)))}>{ "Leave out…" }</button>
    };
    let document = state.project().documents_in(Role::Domain).find(|it| it.name == part.document);
    let (Some((from, to)), Some(document)) = (*pages, document) else { return opener };

    let start = |page: usize| *document.page_starts.get(page - 1).unwrap_or(&document.text.len());
    let (first, last) = (from.min(to), from.max(to));
    let bytes = if part.is_page { start(first)..start(last + 1) } else { part.bytes.clone() };
    let what =
        if first == last { format!("{unit} {first}") } else { format!("pages {first} to {last}") };
    let close = sets(&pages, None);
    let apply = |what: &str, bytes: Range<usize>, out: bool| {
        let (dispatch, what, name) = (dispatch.clone(), what.to_owned(), part.document.clone());
        close.reform(move |_| leave_out(&dispatch, &what, &name, bytes.clone(), out))
    };
    let page = |id: &'static str,
                label: &str,
                value: usize,
                with: fn(usize, (usize, usize)) -> (usize, usize)| {
        let pages = pages.setter();
        let onchange = move |page: f64| pages.set(Some(with(page as usize, (from, to))));
        html! { <NumberField {id} value={value as f64} min=1.0 max={part.parts as f64} {onchange}>{ label }</NumberField> }
    };
    let omitted = |OmittedParts { reason, parts, .. }: &OmittedParts| {
        let link = |&at: &usize| {
            let turn = on_turn(part, &dispatch);
            html! { <button class="link term" onclick={close.reform(move |_| turn.emit(at))}>{ at + 1 }</button> }
        };
        html! {
            <p class="terms">
                <span>{ format!("{}, {unit}{}", capitalised(reason), if parts.len() > 1 { "s" } else { "" }) }</span>
                { for parts.iter().take(MOST_PAGES_NAMED).map(link) }
                if parts.len() > MOST_PAGES_NAMED { <span class="note">{ format!("and {} more", parts.len() - MOST_PAGES_NAMED) }</span> }
            </p>
        }
    };
    html! {
        <>
            { opener }
            <Dialog id="leave-out-dialog" class="narrow" title="Leave out of the analysis" onclose={&close}>
                <p class="note">
                    { "What is left out gives no candidates, counts or contexts. For less than a page, select it in the text." }
                </p>
                <div class="row">
                    if part.is_page {
                        { page("first-page", "From page", from, |from, (_, to)| (from, to.max(from))) }
                        { page("last-page", "to", to, |to, (from, _)| (from, to)) }
                    }
                    <button id="leave-out-pages" class="primary" onclick={apply(&what, bytes, true)}>
                        { if part.is_page { "Leave out" } else { "Leave out this part" } }
                    </button>
                </div>
                <h3>{ "Left out of this document" }</h3>
                <div id="omissions">{ for part.omissions.iter().map(omitted) }</div>
                if part.omissions.is_empty() { <p class="note">{ "Nothing." }</p> }
                if !document.left_out.is_empty() {
                    <div>
                        <button id="take-all-back-in" onclick={apply("all", 0..document.text.len(), false)}>
                            { "Take back in all that you left out" }
                        </button>
                    </div>
                }
            </Dialog>
        </>
    }
}

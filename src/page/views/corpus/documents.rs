//! The documents of one corpus, and the text that was read from each.

use std::collections::HashMap;
use std::rc::Rc;

use termsift_app::engine::corpus::Summaries;
use termsift_project::{Document, Role};
use yew::prelude::*;

use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::add_selection::AddSelection;
use crate::widgets::controls::sets;
use crate::widgets::figures::{count, counted};
use crate::widgets::layout::Dialog;
use crate::widgets::window::use_window;

/// Bytes of a document shown at a time. A browser is slow to lay out more.
const PART: usize = 40_000;

#[derive(Properties, PartialEq)]
pub(super) struct ListProps {
    pub role: Role,
    pub summaries: Option<Rc<Summaries>>,
}

#[component]
pub(super) fn DocumentList(props: &ListProps) -> Html {
    let (state, dispatch, role) = (use_store(), use_dispatch(), props.role);
    let documents: Vec<&Rc<Document>> = state.project().documents_in(role).collect();
    let (window, reading) = (use_window(documents.len()), use_state(|| None::<Rc<Document>>));
    let clearing = use_state_eq(|| false);
    let originals = use_memo(Same(state.project().documents.clone()), |_| {
        let copies = state.project().duplicates().into_iter().filter(|(copy, _)| copy.role == role);
        copies
            .map(|(copy, original)| (copy.name.clone(), original.name.clone()))
            .collect::<HashMap<_, _>>()
    });
    if documents.is_empty() {
        return Html::default();
    }
    let parts = props.summaries.as_ref().map_or(&[][..], |all| {
        if role == Role::Domain { &all.domain.parts } else { &all.own_contrast.parts }
    });
    let line = |document: &&Rc<Document>| {
        let name = document.name.clone();
        let size =
            parts.binary_search_by(|part| part.name.cmp(&name)).ok().map(|at| parts[at].size);
        html! {
            <tr key={document.name.as_str()}>
                <th scope="row" title={name.clone()}>
                    if let Some(original) = originals.get(&name) {
                        <span class="badge" title={format!("The same text as {original}")}>
                            { "duplicate" }
                        </span>
                        { " " }
                    }
                    if !document.warnings.is_empty() {
                        <span class="badge" title={document.warnings.join(" ")}>{ "warning" }</span>
                        { " " }
                    }
                    <button class="link read" onclick={sets(&reading, Some((*document).clone()))}>
                        { &name }
                    </button>
                </th>
                <td class="number">{ size.map(|size| count(size.words)) }</td>
                <td class="number sentences">{ size.map(|size| count(size.sentences)) }</td>
                <td>
                    <button
                        class="quiet remove"
                        aria-label={format!("Remove {name}")}
                        title="Remove"
                        onclick={dispatch.on_edit(move |project, _| project.remove(|other| other.role == role && other.name == name))}
                    >
                        { "✕" }
                    </button>
                </td>
            </tr>
        }
    };
    let clear = {
        let (clearing, dispatch) = (clearing.setter(), dispatch.clone());
        move |_| {
            clearing.set(false);
            dispatch.edit(move |project| project.remove(|document| document.role == role));
        }
    };
    let shown =
        &documents[window.rows.start.min(documents.len())..window.rows.end.min(documents.len())];
    html! {
        <>
            <div ref={&window.node} class="windowed documents">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ counted(documents.len(), "document") }</th>
                            <th scope="col" class="number">{ "Words" }</th>
                            <th scope="col" class="number sentences">{ "Sentences" }</th>
                            <th scope="col" class="actions">
                                <span class="unseen">{ "Remove" }</span>
                            </th>
                        </tr>
                    </thead>
                    { window.body(window.rows.start, shown.iter().map(line)) }
                </table>
            </div>
            <div class="row apart">
                <span class="note">{ "Choose a name to see the text that was read." }</span>
                <button class="quiet remove-all" onclick={sets(&clearing, true)}>
                    { "Remove all" }
                </button>
            </div>
            if *clearing {
                <Dialog
                    id="remove-all"
                    class="narrow"
                    title={format!("Remove {}?", counted(documents.len(), "document"))}
                    onclose={sets(&clearing, false)}
                >
                    <p>
                        { "Your verdicts and settings stay, and so do the files on your computer. Pasted text is lost." }
                    </p>
                    <div class="row">
                        <button class="primary" onclick={clear}>{ "Remove" }</button>
                        <button onclick={sets(&clearing, false)}>{ "Keep them" }</button>
                    </div>
                </Dialog>
            }
            if let Some(document) = (*reading).clone() {
                <Reader document={Same(document)} onclose={sets(&reading, None)} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ReaderProps {
    document: Same<Document>,
    onclose: Callback<()>,
}

#[component]
fn Reader(props: &ReaderProps) -> Html {
    let (Document { name, text, warnings, .. }, part) = (&*props.document.0, use_state_eq(|| 0));
    let parts = text.len().div_ceil(PART);
    // Parts end after a line or word where one is near.
    let edge = |part: usize| {
        let at = text.floor_char_boundary(part * PART);
        let near = &text[at..text.floor_char_boundary(at + PART / 10)];
        if part == 0 { 0 } else { at + near.find('\n').or(near.find(' ')).unwrap_or(0) }
    };
    html! {
        <Dialog id="reader" title={name.clone()} onclose={&props.onclose}>
            for warning in warnings { <p class="notice">{ warning }</p> }
            <div
                key={*part}
                class="document-text selectable"
                tabindex="0"
                role="group"
                aria-label="The text that was read"
            >
                { &text[edge(*part)..edge(*part + 1)] }
            </div>
            <div class="row apart">
                <AddSelection />
                if parts > 1 {
                    <span class="row">
                        <button disabled={*part == 0} onclick={sets(&part, part.saturating_sub(1))}>
                            { "Previous" }
                        </button>
                        <span class="note">{ format!("Part {} of {parts}", *part + 1) }</span>
                        <button disabled={*part + 1 == parts} onclick={sets(&part, *part + 1)}>
                            { "Next" }
                        </button>
                    </span>
                }
            </div>
        </Dialog>
    }
}

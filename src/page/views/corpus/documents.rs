//! The documents of one corpus, and the text that was read from each.

use std::collections::HashMap;
use std::rc::Rc;

use termsift_app::engine::corpus::Summaries;
use termsift_project::{Document, Role};
use yew::prelude::*;

use crate::state::{Same, use_dispatch, use_store};
use crate::widgets::add_selection::AddSelection;
use crate::widgets::controls::{When, sets};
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
        // The second click of a double one would land on the next row's button, so it is ignored.
        let remove = dispatch.on_announce(format!("Removed {name}"), {
            let name = name.clone();
            move |project| project.remove(|other| other.role == role && other.name == name)
        });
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
                    if let Some(translation) = &document.translation {
                        <span class="badge translated" title={translation.name.clone()}>{ "translated" }</span>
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
                        onclick={remove.when(|event: MouseEvent| (event.detail() <= 1).then_some(()))}
                    >
                        { "✕" }
                    </button>
                </td>
            </tr>
        }
    };
    let clear = dispatch
        .on_announce(format!("Removed {}", counted(documents.len(), "document")), move |project| {
            project.remove(|document| document.role == role)
        });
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
                <button class="quiet remove-all" onclick={clear}>
                    { "Remove all" }
                </button>
            </div>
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
    let language = use_store().project().language().to_owned();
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
    lang={language}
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

//! The ways to add documents: files, a folder, or pasted text.

use termsift_app::jobs::file::InputFile;
use termsift_project::Role;
use yew::prelude::*;

use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::controls::{FileButton, sets, typed};
use crate::widgets::layout::Dialog;

#[derive(Properties, PartialEq)]
pub(super) struct IntakeProps {
    pub role: Role,
}

#[component]
pub(super) fn Intake(&IntakeProps { role }: &IntakeProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let onfiles = dispatch.on_files(role);
    let (pasting, text) = (use_state_eq(|| false), use_state_eq(String::new));
    let name = if role == Role::Domain { "domain" } else { "contrast" };
    let add = {
        let (onfiles, pasting, text) = (onfiles.clone(), pasting.setter(), text.clone());
        move |_| {
            onfiles.emit(vec![InputFile::new("Pasted text.txt", text.as_bytes())]);
            text.set(String::new());
            pasting.set(false);
        }
    };
    let set_text = text.setter();
    html! {
        <div class="drop-zone">
            <div class="row">
                <FileButton
                    id={format!("{name}-files")}
                    class={classes!((role == Role::Domain).then_some("primary"))}
                    multiple=true
                    onpick={&onfiles}
                >
                    { "Choose files" }
                </FileButton>
                <FileButton id={format!("{name}-folder")} folder=true onpick={onfiles}>
                    { "Choose a folder" }
                </FileButton>
                <button id={format!("{name}-paste")} onclick={sets(&pasting, true)}>
                    { "Paste text" }
                </button>
            </div>
            <p class="note">
                { "Or drop them here." }
                if role == Role::Domain {
                    { " Text, PDF, Word, PowerPoint, ODT, HTML, Markdown, TMX, XLIFF, PO, CSV, Excel, CoNLL-U and ZIP." }
                }
            </p>
            if role == Role::Domain {
                <label class="row note">
                    { "In a table, a row is a document. Its text column:" }
                    <input
                        id="text-column"
                        size="14"
                        placeholder="the evident one"
                        title="A heading, or a number from 1"
                        value={state.text_column.clone()}
                        oninput={dispatch.on(|event| Action::TextColumn(typed(event)))}
                    />
                </label>
            }
            if *pasting {
                <Dialog
                    id="paste"
                    title={if role == Role::Domain { "Paste text for the domain corpus" } else { "Paste text for the reference corpus" }}
                    onclose={sets(&pasting, false)}
                >
                    <textarea
                        id="pasted"
                        rows="12"
                        aria-label="Text"
                        value={(*text).clone()}
                        oninput={move |event| set_text.set(typed(event))}
                    />
                    <div class="row">
                        <button
                            id="add-pasted"
                            class="primary"
                            disabled={text.trim().is_empty()}
                            onclick={add}
                        >
                            { "Add as a document" }
                        </button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

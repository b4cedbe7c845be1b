//! The two ways to bring a termbase in.

use yew::prelude::*;

use crate::state::{Purpose, use_dispatch, use_store};
use crate::widgets::controls::{FileButton, sets};
use crate::widgets::layout::Dialog;
use crate::widgets::list_file::{ListFile, extend_list};

#[component]
pub(super) fn Import() -> Html {
    let (state, dispatch, shown) = (use_store(), use_dispatch(), use_state_eq(|| false));
    let known = extend_list(&dispatch, "known terms".into(), |review| &mut review.known_terms);
    let close = shown.setter();
    let onread = move |list| {
        known.emit(list);
        close.set(false);
    };
    html! {
        <>
            <button id="import" onclick={sets(&shown, true)}>{ "Import…" }</button>
            if *shown {
                <Dialog id="import-dialog" class="narrow" title="Import a termbase" onclose={sets(&shown, false)}>
                    <p>{ "From TBX, XLSX, CSV or TSV. A file with a fault changes nothing." }</p>
                    if state.project().is_sample {
                        <p class="notice">
                            { "This is a sample. Add your own documents first, or the concepts will stay with it." }
                        </p>
                    }
                    <div>
                        <FileButton id="import-concepts" class="primary" onpick={dispatch.on_files_for(Purpose::Termbase)}>
                            { "As concepts to go on with" }
                        </FileButton>
                    </div>
                    <p class="note">{ "They join the glossary, with their definitions, contexts and translations." }</p>
                    <ListFile id="import-known" {onread}>{ "As known terms" }</ListFile>
                    <p class="note">{ "They are only left out of “To do”, and are not exported." }</p>
                </Dialog>
            }
        </>
    }
}

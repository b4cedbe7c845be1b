//! What an address carries to someone else, and how to send the rest.

use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::window;
use crate::state::use_store;
use crate::widgets::controls::sets;
use crate::widgets::downloads::SaveProject;
use crate::widgets::layout::Dialog;

#[component]
pub(super) fn Share() -> Html {
    let shown = use_state_eq(|| false);
    html! {
        <>
            <button id="share" class="quiet" onclick={sets(&shown, true)}>{ "Share" }</button>
            if *shown {
                <Dialog id="share-dialog" class="narrow" title="Share" onclose={sets(&shown, false)}>
                    <Ways />
                </Dialog>
            }
        </>
    }
}

#[component]
fn Ways() -> Html {
    let (state, copied) = (use_store(), use_state_eq(|| false));
    let address = window().location().href().unwrap_or_default();
    let copy = {
        let (address, copied) = (address.clone(), copied.setter());
        move |_| {
            let writing = JsFuture::from(window().navigator().clipboard().write_text(&address));
            let copied = copied.clone();
            yew::platform::spawn_local(async move { copied.set(writing.await.is_ok()) });
        }
    };
    let about = match (state.open.id.site_path(), &state.open.untouched) {
        (Some(_), Some(_)) => "The link opens this corpus, with this view and these settings.",
        (Some(_), None) => {
            "The link opens this corpus as the site has it, with this view and these settings. What you have added or decided does not travel in a link: send the project file for that."
        }
        (None, _) => {
            "Your documents do not travel in a link, so this one opens them only in this browser. To show someone else, save the project as a file and send them that."
        }
    };
    html! {
        <>
            <p>{ about }</p>
            <div class="row link-to-copy">
                <input
                    readonly=true
                    aria-label="Link"
                    value={address}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                />
                // Only a secure page has a clipboard.
                if window().is_secure_context() {
                    <button onclick={copy}>{ if *copied { "Copied" } else { "Copy" } }</button>
                }
            </div>
            <div class="row">
                <SaveProject />
                <span class="note">{ "The file holds the documents’ text." }</span>
            </div>
        </>
    }
}

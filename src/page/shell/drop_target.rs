//! Files dropped anywhere on the page join the corpus. An element with `data-drop="contrast"` takes them as contrast.

use gloo_events::{EventListener, EventListenerOptions};
use termsift_project::Role;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{dropped, window};
use crate::state::{Action, Dispatch, Notice, use_dispatch};

fn role_at(event: &DragEvent) -> Role {
    let zone = event.target().and_then(|target| {
        target.dyn_into::<Element>().ok()?.closest("[data-drop=contrast]").ok()?
    });
    if zone.is_some() { Role::Contrast } else { Role::Domain }
}

fn receive(event: &DragEvent, dispatch: Dispatch) {
    let Some(transfer) = event.data_transfer() else { return };
    let (role, found) = (role_at(event), dropped::dropped(&transfer));
    yew::platform::spawn_local(async move {
        let (mut files, mut failures) = (Vec::new(), Vec::new());
        for result in found.await {
            result.map_or_else(
                |failure| failures.push(Notice::error(failure.to_string())),
                |file| files.push(file),
            );
        }
        dispatch.on_files(role).emit(files);
        dispatch.send(Action::NotifyAll(failures));
    });
}

#[component]
pub(crate) fn DropTarget() -> Html {
    let dispatch = use_dispatch();
    let over = use_state_eq(|| None);
    let setter = over.setter();
    use_effect_with((), move |_| {
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let (setter, dispatch) = (setter.clone(), dispatch.clone());
            EventListener::new_with_options(
                &window(),
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let event: &DragEvent = event.unchecked_ref();
                    if !event
                        .data_transfer()
                        .is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
                    {
                        return;
                    }
                    event.prevent_default();
                    match name {
                        "dragover" => setter.set(Some(role_at(event))),
                        "dragleave" if event.related_target().is_some() => {}
                        "dragleave" => setter.set(None),
                        _ => {
                            setter.set(None);
                            receive(event, dispatch.clone());
                        }
                    }
                },
            )
        });
        move || drop(listeners)
    });
    let Some(role) = *over else { return Html::default() };
    html! {
        <div class="drop-veil">
            <strong>
                { if role == Role::Domain { "Drop to find their terms" } else { "Drop to use as the contrast" } }
            </strong>
            <span>{ "Files, folders or a saved project. Nothing leaves this computer." }</span>
        </div>
    }
}

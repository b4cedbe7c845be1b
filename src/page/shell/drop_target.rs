//! Files dropped anywhere on the page join the corpus. An element's `data-drop` can send them
//! elsewhere: to `contrast`, or to the file input with that id.

use gloo_events::{EventListener, EventListenerOptions};
use termsift_project::Role;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{document, dropped, window};
use crate::state::{Action, Dispatch, Notice, use_dispatch};

#[derive(Clone, PartialEq)]
enum Zone {
    Corpus(Role),
    List(HtmlInputElement),
}

fn zone_at(event: &DragEvent) -> Zone {
    let name = event.target().and_then(|target| {
        target.dyn_into::<Element>().ok()?.closest("[data-drop]").ok()??.get_attribute("data-drop")
    });
    match name.as_deref() {
        Some("contrast") => Zone::Corpus(Role::Contrast),
        id => id
            .and_then(|id| document().get_element_by_id(id))
            .map_or(Zone::Corpus(Role::Domain), |input| Zone::List(input.unchecked_into())),
    }
}

fn receive(event: &DragEvent, dispatch: Dispatch) {
    let Some(transfer) = event.data_transfer() else { return };
    let role = match zone_at(event) {
        Zone::Corpus(role) => role,
        Zone::List(input) => {
            input.set_files(transfer.files().as_ref());
            return drop(Event::new("change").and_then(|change| input.dispatch_event(&change)));
        }
    };
    let found = dropped::dropped(&transfer);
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
                        "dragover" => setter.set(Some(zone_at(event))),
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
    let (purpose, kinds) = match &*over {
        None => return Html::default(),
        Some(Zone::Corpus(Role::Domain)) => {
            ("find their terms", "Files, folders or a saved project")
        }
        Some(Zone::Corpus(Role::Contrast)) => ("use as the contrast", "Files or folders"),
        Some(Zone::List(_)) => ("read as a list of terms", "Text, CSV or TSV"),
    };
    html! {
        <div class="drop-veil">
            <strong>{ format!("Drop to {purpose}") }</strong>
            <span>{ format!("{kinds}. Nothing leaves this computer.") }</span>
        </div>
    }
}

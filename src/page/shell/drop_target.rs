//! Files dropped on the page go to what the view is for, and otherwise join the corpus. An element's
//! `data-drop` can send them elsewhere: to `contrast` or `translations`, or to the file input with that id.

use gloo_events::{EventListener, EventListenerOptions};
use termsift_app::jobs::file::InputFile;
use termsift_project::{Link, Role, View};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{document, dropped, window};
use crate::state::{Action, Dispatch, Notice, Purpose, use_dispatch, use_latest};

const LIST_EXTENSIONS: [&str; 6] = ["txt", "text", "csv", "tsv", "xlsx", "tbx"];
const TERMBASE_EXTENSIONS: [&str; 4] = ["csv", "tsv", "xlsx", "tbx"];

#[derive(Clone, PartialEq)]
enum Zone {
    For(Purpose),
    List(HtmlInputElement),
}

fn zone_at(event: &DragEvent, link: &Link) -> Zone {
    let name = event.target().and_then(|target| {
        target.dyn_into::<Element>().ok()?.closest("[data-drop]").ok()??.get_attribute("data-drop")
    });
    let input = name.as_ref().and_then(|id| document().get_element_by_id(id)?.dyn_into().ok());
    Zone::For(match (name.as_deref(), input, link.view, link.page.as_str()) {
        (_, Some(input), ..) => return Zone::List(input),
        (Some("contrast"), ..) => Purpose::Corpus(Role::Contrast),
        (Some("translations"), ..) => Purpose::Translations,
        (.., View::Evaluate, _) => Purpose::GoldList,
        (.., View::Glossary, _) => Purpose::Termbase,
        (.., View::Unithood, "counts") => Purpose::Counts,
        _ => Purpose::Corpus(Role::Domain),
    })
}

/// A view takes one loose file of its own kind. Anything else is meant for the corpus.
fn settled(purpose: Purpose, files: &[InputFile]) -> Purpose {
    let is_one_of = |extensions: &[&str]| match files {
        [file] if !file.path.contains('/') => {
            let name = file.path.to_lowercase();
            name.rsplit_once('.').is_none_or(|(_, extension)| extensions.contains(&extension))
        }
        _ => false,
    };
    match purpose {
        Purpose::GoldList if !is_one_of(&LIST_EXTENSIONS) => Purpose::Corpus(Role::Domain),
        Purpose::Termbase if !is_one_of(&TERMBASE_EXTENSIONS) => Purpose::Corpus(Role::Domain),
        Purpose::Counts if !is_one_of(&["json"]) => Purpose::Corpus(Role::Domain),
        purpose => purpose,
    }
}

fn receive(event: &DragEvent, zone: Zone, dispatch: Dispatch) {
    let Some(transfer) = event.data_transfer() else { return };
    let purpose = match zone {
        Zone::For(purpose) => purpose,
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
                |failure| failures.push(Notice::error(failure)),
                |file| files.push(file),
            );
        }
        dispatch.on_files_for(settled(purpose, &files)).emit(files);
        dispatch.send(Action::NotifyAll(failures));
    });
}

#[component]
pub(crate) fn DropTarget() -> Html {
    let (dispatch, latest) = (use_dispatch(), use_latest());
    let over = use_state_eq(|| None);
    let setter = over.setter();
    use_effect_with((), move |_| {
        let on_drag = move |event: &Event| {
            let event: &DragEvent = event.unchecked_ref();
            let kinds = event.data_transfer().map(|transfer| transfer.types());
            if !kinds.is_some_and(|kinds| kinds.includes(&"Files".into(), 0)) {
                return;
            }
            event.prevent_default();
            let zone = zone_at(event, &latest.borrow().link);
            match event.type_().as_str() {
                "dragover" => setter.set(Some(zone)),
                "dragleave" if event.related_target().is_some() => {}
                "dragleave" => setter.set(None),
                _ => {
                    setter.set(None);
                    receive(event, zone, dispatch.clone());
                }
            }
        };
        let listeners = ["dragover", "dragleave", "drop"].map(|name| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, options, on_drag.clone())
        });
        move || drop(listeners)
    });
    let (purpose, kinds) = match &*over {
        None => return Html::default(),
        Some(Zone::List(_)) => ("read as a list of terms", "Text, CSV, XLSX or TBX"),
        Some(Zone::For(Purpose::Corpus(Role::Contrast))) => {
            ("use as the reference corpus", "Files or folders")
        }
        Some(Zone::For(Purpose::Translations)) => ("use as translations", "Files or folders"),
        Some(Zone::For(Purpose::GoldList)) => {
            ("use as the gold list", "One list; other files join the corpus")
        }
        Some(Zone::For(Purpose::Termbase)) => {
            ("import its concepts", "One TBX, XLSX or CSV file; other files join the corpus")
        }
        Some(Zone::For(Purpose::Counts)) => {
            ("load the page counts", "One file of counts; other files join the corpus")
        }
        Some(Zone::For(_)) => ("find their terms", "Files, folders or a saved project"),
    };
    html! {
        <div class="drop-veil">
            <strong>{ format!("Drop to {purpose}") }</strong>
            <span>{ format!("{kinds}. Nothing leaves this computer.") }</span>
        </div>
    }
}

//! The projects in this browser, and the project file.

use termsift::internal::Step;
use termsift_project::ProjectId;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Delivery, Open, Purpose, SAMPLE, use_dispatch, use_store};
use crate::widgets::controls::{FileButton, sets, use_own_text};
use crate::widgets::downloads::SaveProject;
use crate::widgets::layout::Dialog;
use crate::widgets::stored::use_stored;
use crate::wording::{counted, language_name};
use crate::work::storage::Label;

fn when(milliseconds: f64) -> String {
    let date = js_sys::Date::new(&milliseconds.into());
    format!(
        "{}, {:02}:{:02}",
        String::from(date.to_date_string()),
        date.get_hours(),
        date.get_minutes()
    )
}

#[component]
pub(super) fn Projects() -> Html {
    let (state, dispatch, stored) = (use_store(), use_dispatch(), use_stored());
    let deleting = use_state(|| None::<Label>);
    let opens =
        |id: ProjectId| dispatch.on(move |_| Action::Deliver(Delivery::project(id.clone())));
    let delete = |id: ProjectId| {
        let (is_open, dispatch, deleting) =
            (id == state.open.id, dispatch.clone(), deleting.setter());
        move |_| {
            deleting.set(None);
            if is_open {
                dispatch.send(Action::Open(Open::blank()));
            }
            dispatch.send(Action::Deliver(Delivery::Discard(id.clone())));
        }
    };
    let line = |label: &Label| {
        html! {
            <li key={label.id().as_str()} class="row apart">
                <div>
                    <h3>{ if label.name.is_empty() { "Unnamed" } else { &label.name } }</h3>
                    <p class="note">
                        { format!("{}, {}, about {}. Saved {}.", language_name(&label.language), counted(label.documents, "document"), counted(label.words, "word"), when(label.saved)) }
                    </p>
                </div>
                <div class="row">
                    if label.id() == state.open.id {
                        <span class="badge">{ "open" }</span>
                    } else {
                        <button class="open" onclick={opens(label.id())}>{ "Open" }</button>
                    }
                    <button class="quiet delete" onclick={sets(&deleting, Some(label.clone()))}>
                        { "Delete" }
                    </button>
                </div>
            </li>
        }
    };
    html! {
        <div class="corpus-grid">
            <section class="card">
                <h2>{ "In this browser" }</h2>
                { match &stored {
                    Err(error) => html! { <p class="notice error">{format!("Projects cannot be kept here: {error}.")}</p> },
                    Ok(labels) if labels.is_empty() => html! { <p class="empty">{"None yet. A project is saved as soon as you add a document or give a verdict."}</p> },
                    Ok(labels) => html! { <ul id="projects">{for labels.iter().map(line)}</ul> },
                } }
                <div class="row">
                    <button id="new-project" onclick={dispatch.on(|_| Action::Open(Open::blank()))}>
                        { "New project" }
                    </button>
                    <FileButton id="import-project" onpick={dispatch.on_files_for(Purpose::Project)}>
                        { "Open a project file" }
                    </FileButton>
                    <button id="open-sample" class="quiet" onclick={opens(ProjectId::site(SAMPLE))}>
                        { "Open the sample" }
                    </button>
                </div>
            </section>
            <ThisProject />
            if let Some(label) = &*deleting {
                <Dialog
                    id="delete-project"
                    class="narrow"
                    title={format!("Delete “{}”?", label.name)}
                    onclose={sets(&deleting, None)}
                >
                    <p>{ "Its documents and verdicts are removed from this browser." }</p>
                    <div class="row">
                        <button id="confirm-delete" class="primary" onclick={delete(label.id())}>
                            { "Delete" }
                        </button>
                        <button onclick={sets(&deleting, None)}>{ "Keep it" }</button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

#[component]
fn ThisProject() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let name = use_own_text(&state.project().name.clone().into());
    let rename = move |event: Event| {
        let name = event.target_unchecked_into::<HtmlInputElement>().value().trim().to_owned();
        if !name.is_empty() {
            dispatch.change(Step::new("Renamed the project"), |project| project.name = name);
        }
    };
    html! {
        <section class="card">
            <h2>{ "This project" }</h2>
            <div class="row">
                <label class="field">
                    { "Name" }
                    <input ref={name} id="project-name" onchange={rename} />
                </label>
                <SaveProject />
            </div>
            <p class="note">
                { "The file holds the documents’ text, the settings, your verdicts and marks, and any fetched counts. Guard it as you would the documents." }
            </p>
            <p id="storage-advice" class="note">
                <b>{ "Keep a file of work that matters. " }</b>
                { "Termsift asks the browser to keep its storage, but clearing site data deletes the projects, and Safari clears a site that you have not used for a week." }
            </p>
        </section>
    }
}

//! The projects in this browser, and the project file.

use termsift_project::{ProjectId, Role};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::{Action, Delivery, Open, SAMPLE, use_dispatch, use_store};
use crate::widgets::controls::{FileButton, When, sets, use_own_text};
use crate::widgets::downloads::SaveProject;
use crate::widgets::figures::counted;
use crate::widgets::layout::Dialog;
use crate::widgets::stored::use_stored;
use crate::work::storage::{self, Label};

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
    let (state, dispatch) = (use_store(), use_dispatch());
    let (deletions, doomed) = (use_state_eq(|| 0), use_state(|| None::<Label>));
    let name = use_own_text(&state.project().name.clone().into());
    let stored = use_stored(*deletions);
    let opens = |id: ProjectId| {
        dispatch.on(move |_| {
            Action::Deliver(Delivery::Project { id: Some(id.clone()), settings: None })
        })
    };
    let rename = dispatch.on_edit(|project, name| project.name = name).when(|event: Event| {
        Some(event.target_unchecked_into::<HtmlInputElement>().value().trim().to_owned())
            .filter(|name| !name.is_empty())
    });
    let delete = |label: &Label| {
        let (id, is_open) = (label.id.clone(), label.id == state.open.id.as_str());
        let (dispatch, deletions, doomed) = (dispatch.clone(), deletions.clone(), doomed.setter());
        move |_| {
            let (id, dispatch, deletions) = (id.clone(), dispatch.clone(), deletions.clone());
            doomed.set(None);
            yew::platform::spawn_local(async move {
                match storage::delete(&id).await {
                    Ok(()) if is_open => dispatch.send(Action::Deliver(Delivery::Project {
                        id: Some(ProjectId::site(SAMPLE)),
                        settings: None,
                    })),
                    Ok(()) => {}
                    Err(refusal) => dispatch
                        .error(format!("The project could not be deleted: {}.", refusal.cause())),
                }
                deletions.set(*deletions + 1);
            });
        }
    };
    let line = |label: &Label| {
        html! {
            <li key={label.id.as_str()} class="row apart">
                <div>
                    <h3>{ &label.name }</h3>
                    <p class="note">
                        { format!("{}, about {}. Saved {}.", counted(label.documents, "document"), counted(label.words, "word"), when(label.saved)) }
                    </p>
                </div>
                <div class="row">
                    if label.id == state.open.id.as_str() {
                        <span class="badge">{ "open" }</span>
                    } else {
                        <button class="open" onclick={opens(ProjectId::new(&label.id))}>{ "Open" }</button>
                    }
                    <button class="quiet delete" onclick={sets(&doomed, Some(label.clone()))}>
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
                    Err(cause) => html! { <p class="notice error">{format!("Projects cannot be kept here: {cause}.")}</p> },
                    Ok(labels) if labels.is_empty() => html! { <p class="empty">{"None yet. A project is saved as soon as you add a document or give a verdict."}</p> },
                    Ok(labels) => html! { <ul id="projects">{for labels.iter().map(line)}</ul> },
                } }
                <div class="row">
                    <button
                        id="new-project"
                        onclick={dispatch.on(move |_| Action::Open(Open::blank()))}
                    >
                        { "New project" }
                    </button>
                    <FileButton id="import-project" onpick={dispatch.on_files(Role::Domain)}>
                        { "Open a project file" }
                    </FileButton>
                    <button
                        id="open-sample"
                        class="quiet"
                        onclick={opens(ProjectId::site(SAMPLE))}
                    >
                        { "Open the sample" }
                    </button>
                </div>
            </section>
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
                    { "The file holds the documents’ text, the settings, your verdicts and marks, and any fetched counts. Guard it as you would the documents. Clearing the browser’s site data deletes the projects kept here." }
                </p>
            </section>
            if let Some(label) = &*doomed {
                <Dialog
                    id="delete-project"
                    class="narrow"
                    title={format!("Delete “{}”?", label.name)}
                    onclose={sets(&doomed, None)}
                >
                    <p>{ "Its documents and verdicts are removed from this browser for good." }</p>
                    <div class="row">
                        <button id="confirm-delete" class="primary" onclick={delete(label)}>
                            { "Delete" }
                        </button>
                        <button onclick={sets(&doomed, None)}>{ "Keep it" }</button>
                    </div>
                </Dialog>
            }
        </div>
    }
}

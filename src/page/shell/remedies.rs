//! The buttons by which a notice or an outcome offers to act.

use termsift::internal::Step;
use termsift_project::{Document, ProjectId, Role};
use termsift_read::ReadOptions;
use yew::prelude::*;

use crate::state::{Action, Delivery, Destination, Dispatch, Remedy, Same, State};
use crate::widgets::downloads::SaveProject;
use crate::wording::language_name;

/// `done` takes away whatever made the offer.
pub(super) fn remedy(
    remedy: &Remedy,
    state: &State,
    dispatch: &Dispatch,
    done: Callback<()>,
) -> Html {
    let button = |class: &'static str, label: &str, act: Box<dyn Fn(&Dispatch)>| {
        let (dispatch, done) = (dispatch.clone(), done.clone());
        let onclick = move |_| {
            done.emit(());
            act(&dispatch);
        };
        html! { <button {class} {onclick}>{ label }</button> }
    };
    let sending = |class, label: &str, action: Box<dyn Fn() -> Action>| {
        button(class, label, Box::new(move |dispatch| dispatch.send(action())))
    };
    match remedy.clone() {
        Remedy::Retry => sending("retry", "Try again", Box::new(|| Action::Retry)),
        Remedy::Undo => sending("undo", "Undo", Box::new(|| Action::Undo)),
        Remedy::Redo => sending("redo", "Redo", Box::new(|| Action::Redo)),
        Remedy::Restore(open) => {
            sending("undo", "Undo", Box::new(move || Action::Open(open.clone())))
        }
        Remedy::GoBack(before) => button(
            "undo",
            "Undo",
            Box::new(move |dispatch| go_back(before.clone(), dispatch.clone())),
        ),
        Remedy::SaveFile => html! { <SaveProject /> },
        Remedy::UseSettings(settings) => {
            let act = move |dispatch: &Dispatch| {
                let settings = settings.clone();
                dispatch.change(Step::new("Took the link’s settings"), |project| {
                    project.settings = settings
                });
            };
            button("use-settings", "Use the link’s settings", Box::new(act))
        }
        Remedy::ReadAsDocument(file) => {
            let act = move |dispatch: &Dispatch| {
                dispatch.send(Action::Undo);
                dispatch.on_files(Role::Domain).emit(vec![file.clone()]);
            };
            button("as-document", "It is a document", Box::new(act))
        }
        Remedy::ChooseColumn { file, purpose, columns } => {
            let choice = |column: &String| {
                let options =
                    ReadOptions { text_column: Some(column.clone()), ..ReadOptions::default() };
                let delivery = Delivery::Files { files: vec![file.clone()], purpose, options };
                sending("column", column, Box::new(move || Action::Deliver(delivery.clone())))
            };
            html! { <span class="row">{ for columns.iter().map(choice) }</span> }
        }
        Remedy::PlaceForeign(Same(documents)) => {
            let offer = |class, label: &str, action: fn(Vec<Document>) -> Action| {
                let documents = documents.clone();
                sending(class, label, Box::new(move || action(documents.to_vec())))
            };
            let language = language_name(documents[0].language.as_deref().unwrap_or_default());
            let is_domain = documents[0].role == Role::Domain;
            html! {
                <span class="row">
                    if is_domain {
                        { offer("own-project", &format!("Start a project in {language}"), |all| Action::Add(all, Destination::NewProject)) }
                    }
                    if is_domain && !state.project().is_sample {
                        { offer("as-translations", "Use as translations", Action::AddTranslations) }
                    }
                    { offer("add-anyway", "Add anyway", |all| Action::Add(all.into_iter().map(|one| Document { language: None, ..one }).collect(), Destination::OpenProject)) }
                </span>
            }
        }
    }
}

/// The open project has only just been started, so nothing is lost with it.
fn go_back(before: ProjectId, dispatch: Dispatch) {
    dispatch.send(Action::Deliver(Delivery::project(before)));
    dispatch.send(Action::Deliver(Delivery::Discard(dispatch.project.clone())));
}

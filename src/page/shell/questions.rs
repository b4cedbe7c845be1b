//! What the user has to settle before files that were read can be added.

use termsift_app::jobs::file::InputFile;
use termsift_project::{Document, Project, Role};
use termsift_read::ReadOptions;
use yew::prelude::*;

use super::pairing::Pairing;
use crate::state::{
    Action, Delivery, Destination, Dispatch, Purpose, Question, Same, use_dispatch, use_store,
};
use crate::widgets::controls::Select;
use crate::widgets::layout::Dialog;
use crate::wording::{counted, language_name};

#[component]
pub(crate) fn Questions() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let Some(question) = state.questions.first() else { return Html::default() };
    let (title, class, content) = match &**question {
        Question::Folder(documents) => (
            format!("Where does “{}” go?", Project::name_for(documents)),
            "narrow",
            folder(Same(question.clone()), documents, state.project(), &dispatch),
        ),
        Question::Languages { file, codes } => (
            "Which two languages?".into(),
            "narrow",
            html! { <Languages file={file.clone()} codes={codes.clone()} /> },
        ),
        Question::Originals(_) => (
            "Which document does each translate?".into(),
            "",
            html! { <Pairing question={Same(question.clone())} /> },
        ),
    };
    html! {
        <Dialog
            key={format!("{:p}", *question)}
            id="question"
            {class}
            {title}
            onclose={dispatch.on(|()| Action::Answered)}
        >
            { content }
        </Dialog>
    }
}

fn folder(
    question: Same<Question>,
    documents: &[Document],
    open: &Project,
    dispatch: &Dispatch,
) -> Html {
    let send = |destination| {
        let (dispatch, question) = (dispatch.clone(), question.clone());
        move |_| {
            dispatch.send(Action::Answered);
            dispatch.send(Action::Add(question.0.documents().to_vec(), destination));
        }
    };
    html! {
        <>
            <p>
                { format!("The folder has {}. It can start a project of its own, or be ranked together with “{}”.", counted(documents.len(), "document"), open.name) }
            </p>
            <div class="row">
                <button id="start-project" class="primary" onclick={send(Destination::NewProject)}>
                    { "Start a project" }
                </button>
                <button id="add-to-project" onclick={send(Destination::OpenProject)}>
                    { format!("Add to “{}”", open.name) }
                </button>
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LanguagesProps {
    file: InputFile,
    /// The likeliest source is the first.
    codes: Vec<String>,
}

#[component]
fn Languages(LanguagesProps { file, codes }: &LanguagesProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let source = use_state_eq(|| codes[0].clone());
    let chosen = use_state_eq(|| state.project().target_language.clone().unwrap_or_default());
    let others: Vec<_> = codes.iter().filter(|code| **code != *source).cloned().collect();
    let target = others.iter().find(|code| **code == *chosen).unwrap_or(&others[0]).clone();
    let named = |codes: &[String]| -> Vec<_> {
        codes.iter().map(|code| (code.clone(), language_name(code).into())).collect()
    };
    let options = ReadOptions {
        language: Some((*source).clone()),
        target: Some(target.clone()),
        ..ReadOptions::default()
    };
    let delivery = Delivery::Files {
        files: vec![file.clone()],
        purpose: Purpose::Corpus(Role::Domain),
        options,
    };
    let read = move |_| {
        dispatch.send(Action::Answered);
        dispatch.send(Action::Deliver(delivery.clone()));
    };
    html! {
        <>
            <p>
                { format!("{} has {}. Terms are found in the source, and their equivalents in the target.", file.path, counted(codes.len(), "language")) }
            </p>
            <div class="row">
                <Select<String> id="source-language" label="Source" options={named(codes)} value={(*source).clone()} onchange={let source = source.setter(); move |code| source.set(code)} />
                <Select<String> id="target-language" label="Target" options={named(&others)} value={target} onchange={move |code| chosen.set(code)} />
            </div>
            <div><button id="read-languages" class="primary" onclick={read}>{ "Add" }</button></div>
        </>
    }
}

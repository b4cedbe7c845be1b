//! A button that reads a list of terms from a file.

use std::rc::Rc;

use termsift_app::jobs::file::InputFile;
use termsift_project::Review;
use yew::prelude::*;

use super::controls::FileButton;
use super::figures::counted;
use crate::state::{Dispatch, use_store};
use crate::work::intake::read_list;

#[derive(Properties, PartialEq)]
pub(crate) struct ListFileProps {
    pub id: AttrValue,
    /// Gets the file's name and its terms.
    pub onread: Callback<(String, Vec<String>)>,
    pub children: Html,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn ListFile(props: &ListFileProps) -> Html {
    // Shown beside the button, since a notice would stand behind the dialog that holds it.
    let (state, failed) = (use_store(), use_state_eq(|| None));
    let (report, onread) = (failed.setter(), props.onread.clone());
    let onpick = move |files: Vec<InputFile>| {
        let (state, report, onread) = (state.clone(), report.clone(), onread.clone());
        report.set(None);
        yew::platform::spawn_local(async move {
            for file in files {
                let name = file.path.clone();
                match read_list(&file, state.project().language()).await {
                    Ok(terms) => onread.emit((name, terms)),
                    Err(failure) => report.set(Some(format!("{failure}."))),
                }
            }
        });
    };
    html! {
        <div class="row" data-drop={&props.id}>
            <FileButton id={&props.id} class={props.class.clone()} {onpick}>
                { props.children.clone() }
            </FileButton>
            if let Some(failure) = &*failed { <p class="notice error" role="alert">{ failure }</p> }
        </div>
    }
}

/// For `onread`: adds the file's terms to one of the review's lists, and says so.
pub(crate) fn extend_list(
    dispatch: &Dispatch,
    name: String,
    field: fn(&mut Review) -> &mut Vec<String>,
) -> Callback<(String, Vec<String>)> {
    let dispatch = dispatch.clone();
    Callback::from(move |(file, terms): (String, Vec<String>)| {
        let label = format!("Added {} from {file} to the {name}", counted(terms.len(), "term"));
        dispatch.announce(label, move |project| {
            let list = field(Rc::make_mut(&mut project.review));
            list.extend(terms);
            list.sort();
            list.dedup();
        });
    })
}

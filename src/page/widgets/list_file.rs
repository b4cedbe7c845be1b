//! A button that reads a list of terms from a file.

use termsift_app::jobs::file::InputFile;
use yew::prelude::*;

use super::controls::FileButton;
use crate::state::use_store;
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

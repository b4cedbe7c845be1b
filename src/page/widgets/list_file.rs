//! A button that reads a list of terms from a file.

use termsift_app::jobs::reading::Given;
use yew::prelude::*;

use super::controls::FileButton;
use crate::state::use_dispatch;
use crate::work::pool;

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
    let (dispatch, onread) = (use_dispatch(), props.onread.clone());
    let onpick = move |files: Vec<Given>| {
        let (dispatch, onread) = (dispatch.clone(), onread.clone());
        yew::platform::spawn_local(async move {
            for file in files {
                let name = file.path.clone();
                match pool::read_list(file).await {
                    Ok(terms) => onread.emit((name, terms)),
                    Err(failure) => dispatch.error(format!("{failure}.")),
                }
            }
        });
    };
    html! {
        <FileButton id={&props.id} class={props.class.clone()} {onpick}>
            { props.children.clone() }
        </FileButton>
    }
}

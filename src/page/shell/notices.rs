//! Errors and warnings, each with its remedy, until they are dismissed.

use termsift_read::ReadOptions;
use yew::prelude::*;

use crate::state::{Action, Delivery, Notice, Remedy, use_dispatch, use_store};
use crate::widgets::downloads::SaveProject;
use crate::widgets::figures::count;

/// A folder of broken files must not freeze the page.
const MOST_SHOWN: usize = 50;

#[component]
pub(crate) fn Notices() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let remedy = |notice: &Notice| match &notice.remedy {
        None => Html::default(),
        Some(Remedy::Retry) => {
            html! {
                <button class="retry" onclick={dispatch.on(|_| Action::Retry)}>
                    { "Try again" }
                </button>
            }
        }
        Some(Remedy::SaveFile) => html! { <SaveProject /> },
        Some(Remedy::UseSettings(settings)) => {
            let (dispatch, notice, settings) = (dispatch.clone(), notice.clone(), settings.clone());
            let onclick = move |_| {
                let settings = settings.clone();
                dispatch.send(Action::Dismiss(notice.clone()));
                dispatch.edit(|project| project.settings = settings);
            };
            html! { <button class="use-settings" {onclick}>{ "Use the link’s settings" }</button> }
        }
        Some(Remedy::ChooseColumn { file, role, columns }) => {
            let choice = |column: &String| {
                let options =
                    ReadOptions { text_column: Some(column.clone()), ..ReadOptions::default() };
                let delivery = Delivery::Files { files: vec![file.clone()], role: *role, options };
                let (dispatch, notice) = (dispatch.clone(), notice.clone());
                let onclick = move |_| {
                    dispatch.send(Action::Dismiss(notice.clone()));
                    dispatch.send(Action::Deliver(delivery.clone()));
                };
                html! { <button class="column" {onclick}>{ column }</button> }
            };
            html! { <span class="row">{ for columns.iter().map(choice) }</span> }
        }
    };
    let line = |notice: &Notice| {
        let dismissed = notice.clone();
        html! {
            <div class={classes!("notice", notice.is_error.then_some("error"))}>
                <span>{ &notice.text }</span>
                { remedy(notice) }
                <button
                    class="quiet"
                    aria-label="Dismiss"
                    onclick={dispatch.on(move |_| Action::Dismiss(dismissed.clone()))}
                >
                    { "✕" }
                </button>
            </div>
        }
    };
    let total = state.notices.len();
    html! {
        <div class="notices" role="alert">
            if total > 2 {
                <p class="row note">
                    { format!("{} messages", count(total)) }
                    if total > MOST_SHOWN {
                        { format!(", of which the first {MOST_SHOWN} are shown") }
                    }
                    <button class="quiet" onclick={dispatch.on(|_| Action::DismissAll)}>
                        { "Dismiss all" }
                    </button>
                </p>
            }
            { for state.notices.iter().take(MOST_SHOWN).map(line) }
        </div>
    }
}

//! Errors and warnings until they are dismissed, and a passing word on what was just done.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::remedies::remedy;
use crate::state::{Action, Notice, Outcome, Remedy, Same, use_dispatch, use_store};
use crate::wording::count;

/// A folder of broken files must not freeze the page.
const MOST_SHOWN: usize = 50;
const OUTCOME_MS: u32 = 15_000;

fn dismiss_button(dismiss: &Callback<()>) -> Html {
    html! {
        <button class="quiet" aria-label="Dismiss" onclick={dismiss.reform(|_| ())}>{ "✕" }</button>
    }
}

#[component]
pub(crate) fn Notices() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let line = |notice: &Notice| {
        let dismissed = notice.clone();
        let dismiss = dispatch.on(move |()| Action::Dismiss(dismissed.clone()));
        html! {
            <div class={classes!("notice", notice.is_error.then_some("error"))}>
                <span>{ &notice.text }</span>
                { notice.remedy.as_ref().map(|offer| remedy(offer, &state, &dispatch, dismiss.clone())) }
                { dismiss_button(&dismiss) }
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

/// It floats, so that nothing moves under the pointer.
#[component]
pub(crate) fn OutcomeLine() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let dismiss = dispatch.on(|()| Action::Report(None));
    // The bar keeps an Undo for changes to a project, but a deleted one has only this.
    let may_pass = |Same(outcome): &Same<Outcome>| {
        !state.is_busy() && !matches!(outcome.remedies[..], [Remedy::Restore(_)])
    };
    use_effect_with(state.outcome.clone().filter(may_pass), {
        let dismiss = dismiss.clone();
        move |outcome| {
            let timer =
                outcome.is_some().then(|| Timeout::new(OUTCOME_MS, move || dismiss.emit(())));
            move || drop(timer)
        }
    });
    html! {
        <div role="status">
            if let Some(Same(outcome)) = &state.outcome {
                <div id="outcome">
                    <span>{ &outcome.text }</span>
                    { for outcome.remedies.iter().map(|offer| remedy(offer, &state, &dispatch, dismiss.clone())) }
                    { dismiss_button(&dismiss) }
                </div>
            }
        </div>
    }
}

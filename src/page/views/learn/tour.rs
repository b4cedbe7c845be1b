//! Walks through the real interface, pointing at one part at a time.

use gloo_timers::future::TimeoutFuture;
use termsift_app::engine::lessons::GetExample;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::tour_stops::{Opens, TOUR};
use crate::browser::document;
use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::controls::When;
use crate::work::query::use_query_if;
use crate::work::task::until_cleanup;

const MARK: &str = "data-toured";
const LOOK_AGAIN_MS: u32 = 60;

/// Keeps its element marked for as long as it lives.
struct Spotlight(Element);

impl Drop for Spotlight {
    fn drop(&mut self) {
        let _ = self.0.remove_attribute(MARK);
    }
}

/// The view may still be on its way.
async fn point_at(selector: &str, card: NodeRef) {
    let target = loop {
        TimeoutFuture::new(LOOK_AGAIN_MS).await;
        if let Ok(Some(target)) = document().query_selector(selector) {
            break Spotlight(target);
        }
    };
    let _ = target.0.set_attribute(MARK, "");
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    target.0.scroll_into_view_with_scroll_into_view_options(&options);
    let _ = card.cast::<HtmlElement>().map(|next| next.focus());
    std::future::pending().await
}

#[component]
pub(crate) fn Tour() -> Html {
    let (step, dispatch, next_button) = (use_store().tour, use_dispatch(), use_node_ref());
    let example = use_query_if(step.map(|_| GetExample));
    let stop = step.and_then(|step| TOUR.get(step));
    let wants_term = stop.is_some_and(|stop| stop.opens == Some(Opens::Term));
    let term = example.as_deref().cloned().flatten().filter(|_| wants_term);
    use_effect_with((step, term), {
        let (dispatch, next_button) = (dispatch.clone(), next_button.clone());
        move |(_, term)| {
            let term = term.clone();
            until_cleanup(async move {
                let Some(stop) = stop else { return };
                dispatch.send(Action::ShowSettings(stop.opens == Some(Opens::Settings)));
                dispatch.navigate(move |link| {
                    link.go(stop.view, "");
                    link.term = term;
                });
                point_at(stop.target, next_button).await;
            })
        }
    });
    let Some((step, stop)) = step.zip(stop) else { return Html::default() };
    let go = |step: Option<usize>| dispatch.on(move |()| Action::Tour(step));
    let next = Some(step + 1).filter(|&next| next < TOUR.len());
    html! {
        <section
            id="tour"
            role="dialog"
            aria-label="Tour"
            onkeydown={go(None).when(|event: KeyboardEvent| (event.key() == "Escape").then_some(()))}
        >
            <div aria-live="polite"><h2>{ stop.title }</h2><p>{ stop.text }</p></div>
            <div class="row">
                <span class="note">{ format!("{} of {}", step + 1, TOUR.len()) }</span>
                <button id="end-tour" class="quiet" onclick={go(None).reform(|_| ())}>
                    { "End" }
                </button>
                <button disabled={step == 0} onclick={go(step.checked_sub(1)).reform(|_| ())}>
                    { "Back" }
                </button>
                <button
                    ref={next_button}
                    id="tour-next"
                    class="primary"
                    onclick={go(next).reform(|_| ())}
                >
                    { if next.is_some() { "Next" } else { "Done" } }
                </button>
            </div>
        </section>
    }
}

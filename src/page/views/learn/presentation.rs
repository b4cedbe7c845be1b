//! A lesson at the projector: one figure at a time, moved on by keys or a clicker.

use gloo_events::EventListener;
use termsift_course::lessons::CONTENTS;
use termsift_course::route::lesson_after;
use termsift_project::View;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::{document, window};
use crate::state::{use_dispatch, use_store};
use crate::widgets::controls::Select;

/// Pixels that are not worth scrolling for.
const SLACK: i32 = 24;

#[derive(Properties, PartialEq)]
pub(super) struct PresentationProps {
    /// The lesson's.
    pub number: usize,
    /// The slide on show, from 0.
    pub at: usize,
    pub slides: usize,
    pub heading: Option<String>,
    pub children: Html,
}

/// Whether the key moves on or back, unless a control has a use for it.
fn moves_on(event: &KeyboardEvent) -> Option<bool> {
    let target = event.target()?.dyn_into::<web_sys::Element>().ok()?;
    let is_taken = event.default_prevented()
        || event.alt_key()
        || target.matches("input, select, textarea").ok()?;
    let root = document().document_element()?;
    match event.key().as_str() {
        _ if is_taken => None,
        // A clicker has only these two keys, so they first scroll through a long slide.
        "PageDown" if root.scroll_top() + root.client_height() + SLACK < root.scroll_height() => {
            None
        }
        "PageUp" if root.scroll_top() > SLACK => None,
        "ArrowRight" | "PageDown" => Some(true),
        "ArrowLeft" | "PageUp" => Some(false),
        _ => None,
    }
}

#[component]
pub(super) fn Presentation(props: &PresentationProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let &PresentationProps { number, at, slides, .. } = props;
    let next_lesson = lesson_after(number);
    let step = dispatch.on_navigate(move |link, onwards: bool| match (onwards, next_lesson) {
        (true, _) if at + 1 < slides => link.figure = Some(at as u32 + 2),
        (true, Some(next)) => link.go(View::Learn, CONTENTS[next].0),
        (false, _) if at > 0 => link.figure = Some(at as u32),
        _ => {}
    });
    use_effect({
        let step = step.clone();
        move || {
            let listener = EventListener::new(&window(), "keydown", move |event| {
                moves_on(event.unchecked_ref()).into_iter().for_each(|onwards| step.emit(onwards));
            });
            move || drop(listener)
        }
    });
    use_effect_with(at, |_| window().scroll_to_with_x_and_y(0.0, 0.0));
    let lessons: Vec<_> =
        CONTENTS.iter().enumerate().map(|(at, lesson)| (at, lesson.1.into())).collect();
    let onward = match next_lesson {
        Some(next) if at + 1 >= slides => format!("Next: {}", CONTENTS[next].1),
        _ => "Next".into(),
    };
    html! {
        <div id="slide">
            <header>
                <h1>{ CONTENTS[number].1 }</h1>
                <p>{ props.heading.as_ref().unwrap_or(&state.project().name) }</p>
            </header>
            { props.children.clone() }
            <footer class="row">
                <Select<usize>
                    label="Lesson"
                    options={lessons}
                    value={number}
                    onchange={dispatch.on_navigate(|link, at: usize| link.go(View::Learn, CONTENTS[at].0))}
                />
                <span id="slide-number" class="note" role="status">{ format!("{} of {}", at + 1, slides.max(1)) }</span>
                <button aria-disabled={(at == 0).to_string()} onclick={step.reform(|_| false)}>{ "Back" }</button>
                <button
                    id="next-slide"
                    class="primary"
                    aria-disabled={(at + 1 >= slides && next_lesson.is_none()).to_string()}
                    onclick={step.reform(|_| true)}
                >
                    { onward }
                </button>
            </footer>
        </div>
    }
}

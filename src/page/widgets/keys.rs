//! The single keys that work anywhere in a view, except where the user is typing.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::document;
use crate::state::Action;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    /// In lower case.
    Letter(char),
    Digit(usize),
    /// Down or up, by an arrow or by J and K.
    Step(isize),
    /// Right or left.
    Turn(isize),
    Escape,
    Undo,
    Redo,
}

impl Key {
    fn of(event: &KeyboardEvent) -> Option<Self> {
        let target = event.target()?.dyn_into::<Element>().ok()?;
        let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
        // A menu keeps the focus after a choice. It may have its arrows, but not the letters.
        let is_typing = is_in("input:not([type=checkbox]), textarea, dialog, aside")
            || is_in("select") && event.key().starts_with("Arrow");
        // By its place too, since a French keyboard has its digits under Shift.
        let digit = event.key().parse().or(event.code().trim_start_matches("Digit").parse());
        Some(match (event.key().to_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            _ if is_typing || event.alt_key() => return None,
            ("z", true) if event.shift_key() => Self::Redo,
            ("u", false) | ("z", true) => Self::Undo,
            (_, true) => return None,
            ("arrowdown" | "j", _) => Self::Step(1),
            ("arrowup" | "k", _) => Self::Step(-1),
            ("arrowright", _) => Self::Turn(1),
            ("arrowleft", _) => Self::Turn(-1),
            ("escape", _) => Self::Escape,
            (name, _) => digit.map(Self::Digit).or(name.parse().map(Self::Letter)).ok()?,
        })
    }

    /// What it does in every view.
    pub(crate) fn action(self) -> Option<Action> {
        match self {
            Self::Undo => Some(Action::Undo),
            Self::Redo => Some(Action::Redo),
            _ => None,
        }
    }
}

/// `obey` says whether the key was one of its own.
#[hook]
pub(crate) fn use_keys(obey: Callback<Key, bool>) {
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                if Key::of(event.unchecked_ref()).is_some_and(|key| obey.emit(key)) {
                    event.prevent_default();
                }
            });
        move || drop(listener)
    });
}

/// A key's name on the button that does the same.
pub(crate) fn key_hint(key: &str) -> Html {
    html! { <kbd class="keys" aria-hidden="true">{ key }</kbd> }
}

/// A line of keys, each with what it does.
pub(crate) fn key_list(keys: &[(&str, &str)]) -> Html {
    html! {
        <span class="keys key-list">
            for (key, does) in keys { <span><kbd>{ *key }</kbd>{ " " }{ *does }</span> }
        </span>
    }
}

/// For a box's `onkeydown`: leaving it gives the keys back to the view.
pub(crate) fn leave_on_enter(event: KeyboardEvent) {
    if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
        event.prevent_default();
        let _ = event.target_unchecked_into::<web_sys::HtmlElement>().blur();
    }
}

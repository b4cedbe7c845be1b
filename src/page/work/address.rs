//! Keeps the address bar and the state in step.
//!
//! Each entry of the history is marked once the page has written it. Back, Forward and a reload
//! come to a marked entry, and move between views and projects without editing any.

use gloo_events::EventListener;
use termsift_project::{Address, baseline};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::browser::{document, window};
use crate::state::{Action, Dispatch, Notice, use_dispatch, use_store};

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn is_marked() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|mark| mark.is_truthy())
}

fn follow(dispatch: &Dispatch) {
    let (Address { link, settings, project }, faults) = Address::parse(&fragment());
    // An address with neither a project nor a setting says nothing of the settings.
    let speaks = project.is_some() || settings != baseline::settings();
    let settings = Some(settings).filter(|_| speaks && !is_marked());
    dispatch.send(Action::Follow { link, project, settings });
    if !faults.is_empty() {
        let faults: Vec<_> = faults.iter().map(ToString::to_string).collect();
        let text = format!(
            "Part of this link is broken, so the defaults stand in for it: {}.",
            faults.join("; ")
        );
        dispatch.send(Action::Notify(Notice::warning(text)));
    }
}

/// Whether Back should return from `to` to `from`.
fn is_step(from: &Address, to: &Address) -> bool {
    let (here, there) = (&from.link, &to.link);
    (&from.project, here.view, &here.page) != (&to.project, there.view, &there.page)
        || here.term.is_none() && there.term.is_some()
}

fn write(address: &str, may_add_entry: bool) {
    let current = fragment();
    if address == current && is_marked() {
        return;
    }
    let adds_entry =
        may_add_entry && is_step(&Address::parse(&current).0, &Address::parse(address).0);
    // A browser refuses when changes come very fast, and the next change then puts it right.
    let _ = window().history().and_then(|history| match adds_entry {
        true => history.push_state_with_url(&JsValue::TRUE, "", Some(address)),
        false => history.replace_state_with_url(&JsValue::TRUE, "", Some(address)),
    });
}

#[hook]
pub(super) fn use_address() {
    let (state, dispatch) = (use_store(), use_dispatch());
    // The first write after following an address only completes it.
    let has_followed = use_mut_ref(|| true);
    use_effect_with((), {
        let has_followed = has_followed.clone();
        move |_| {
            follow(&dispatch);
            let listener = EventListener::new(&window(), "popstate", move |_| {
                has_followed.replace(true);
                follow(&dispatch);
            });
            move || drop(listener)
        }
    });
    use_effect_with((state.link.view, state.link.page.clone()), |(view, _)| {
        document().set_title(&format!("{} · Termsift", view.label()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    use_effect(move || {
        // While a project is on its way, the address still speaks of that one.
        if !state.is_opening() {
            write(&state.address_of(state.link.clone()), !has_followed.replace(false));
        }
    });
}

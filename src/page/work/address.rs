//! Keeps the address bar and the state in step.

use gloo_events::EventListener;
use termsift_project::Address;
use termsift_rank::Settings;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::browser::{document, window};
use crate::state::{Action, Delivery, Dispatch, Notice, Open, State, use_dispatch, use_store};

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn obey(state: &State, dispatch: &Dispatch) {
    let (Address { link, settings, corpus }, faults) = Address::parse(&fragment());
    // A bare address leaves a user's own project as they set it up.
    let settings =
        Some(settings).filter(|settings| corpus.is_some() || *settings != Settings::default());
    let id = corpus.map(|path| Open::id_of_site(&path));
    if state.open.id.is_empty() || id.as_ref().is_some_and(|id| **id != *state.open.id) {
        dispatch.send(Action::Deliver(Delivery::Project { id, settings }));
    } else if let Some(settings) = settings.filter(|settings| *settings != state.project().settings)
    {
        dispatch.edit(|project| project.settings = settings);
    }
    dispatch.navigate(|old| *old = link);
    if !faults.is_empty() {
        let text = format!(
            "Part of this link is broken, so the defaults stand in for it: {}.",
            faults.join("; ")
        );
        dispatch.send(Action::Notify(Notice::warning(text)));
    }
}

#[hook]
pub(super) fn use_address() {
    let (state, dispatch) = (use_store(), use_dispatch());
    let latest = use_mut_ref(|| state.clone());
    latest.replace(state.clone());
    use_effect_with((), move |_| {
        obey(&latest.borrow().clone(), &dispatch);
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            let state = latest.borrow().clone();
            obey(&state, &dispatch);
        });
        move || drop(listener)
    });

    // While a project is on its way, the address still speaks of that one.
    let opening = state.open.id.is_empty()
        || state.deliveries.iter().any(|delivery| matches!(**delivery, Delivery::Project { .. }));
    use_effect_with((!opening).then(|| state.address_of(state.link.clone())), |address| {
        let Some(address) = address.as_deref().filter(|&address| address != fragment()) else {
            return;
        };
        let place = |fragment: &str| fragment.split('?').next().map(String::from);
        let moved = !fragment().is_empty() && place(address) != place(&fragment());
        // A browser refuses when changes come very fast, and the next change then puts it right.
        let _ = window().history().and_then(|history| match moved {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(address)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(address)),
        });
    });
    use_effect_with((state.link.view, state.link.page.clone()), |(view, _)| {
        document().set_title(&format!("{} · Termsift", view.label()));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
}

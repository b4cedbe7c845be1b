//! Light or dark. The system decides until the user does.

use crate::browser::{document, preferences, window};

const THEME: &str = "theme";

fn apply(theme: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-theme", theme);
    }
}

pub(crate) fn restore() {
    preferences::get(THEME).inspect(|theme| apply(theme));
}

pub(super) fn toggle() {
    let system_is_dark = window()
        .match_media("(prefers-color-scheme: dark)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches());
    let chosen = document().document_element().and_then(|root| root.get_attribute("data-theme"));
    let theme =
        if chosen.map_or(system_is_dark, |theme| theme == "dark") { "light" } else { "dark" };
    preferences::set(THEME, theme);
    apply(theme);
}

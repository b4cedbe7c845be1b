//! Small things that belong to this browser or tab, and are written at once.

use super::window;

#[derive(Clone, Copy)]
pub(crate) enum Lifetime {
    /// It outlives a reload.
    Tab,
    Browser,
}

/// This tab's own storage comes first, so that a reload keeps what this tab chose.
const LIFETIMES: [Lifetime; 2] = [Lifetime::Tab, Lifetime::Browser];

fn storage(lifetime: Lifetime) -> Option<web_sys::Storage> {
    match lifetime {
        Lifetime::Tab => window().session_storage().ok()?,
        Lifetime::Browser => window().local_storage().ok()?,
    }
}

fn key(name: &str) -> String {
    format!("termsift.{name}")
}

pub(crate) fn get(name: &str) -> Option<String> {
    LIFETIMES.into_iter().find_map(|lifetime| storage(lifetime)?.get_item(&key(name)).ok()?)
}

pub(crate) fn set(name: &str, value: &str) {
    LIFETIMES.into_iter().for_each(|lifetime| set_for(lifetime, name, value));
}

pub(crate) fn set_for(lifetime: Lifetime, name: &str, value: &str) {
    let _ = storage(lifetime).map(|storage| storage.set_item(&key(name), value));
}

pub(crate) fn remove(name: &str) {
    for storage in LIFETIMES.into_iter().filter_map(storage) {
        let _ = storage.remove_item(&key(name));
    }
}

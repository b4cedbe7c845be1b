//! Small choices that belong to this browser and not to a project. Losing one does no harm.

use super::window;

/// This tab's own storage comes first, so that a reload keeps what this tab chose.
fn storages() -> impl Iterator<Item = web_sys::Storage> {
    [window().session_storage(), window().local_storage()].into_iter().flatten().flatten()
}

pub(crate) fn get(name: &str) -> Option<String> {
    storages().find_map(|storage| storage.get_item(&format!("termsift.{name}")).ok()?)
}

pub(crate) fn set(name: &str, value: &str) {
    storages().for_each(|storage| drop(storage.set_item(&format!("termsift.{name}"), value)));
}

/// It ends with this tab, but outlives a reload.
pub(crate) fn set_for_tab(name: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&format!("termsift.{name}"), value);
    }
}

//! The list of stored projects, for the components that show it.

use yew::prelude::*;

use crate::state::use_store;
use crate::work::storage::{self, Label};
use crate::work::task::until_cleanup;

/// Read again after each save, and when `refresh` changes. The error is a cause.
#[hook]
pub(crate) fn use_stored(refresh: u32) -> Result<Vec<Label>, String> {
    let labels = use_state(|| Ok(Vec::new()));
    let setter = labels.setter();
    let saved = use_store().saved.clone();
    use_effect_with((saved, refresh), move |_| {
        until_cleanup(
            async move { setter.set(storage::list().await.map_err(storage::Refusal::cause)) },
        )
    });
    (*labels).clone()
}

//! The list of stored projects, for the components that show it.

use yew::prelude::*;

use crate::state::use_store;
use crate::work::storage::{self, Label, StorageError};
use crate::work::task::until_cleanup;

/// Read again after each save, and after each delivery, which may have deleted one.
#[hook]
pub(crate) fn use_stored() -> Result<Vec<Label>, StorageError> {
    let (state, labels) = (use_store(), use_state(|| Ok(Vec::new())));
    let setter = labels.setter();
    use_effect_with((state.saved.clone(), state.deliveries.len()), move |_| {
        until_cleanup(async move { setter.set(storage::list().await) })
    });
    (*labels).clone()
}

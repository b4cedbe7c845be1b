//! What goes on behind the page: reading, parsing, scoring and storing follow the state, and report back as actions.

mod address;
mod analysis;
mod autosave;
mod deliveries;
pub(crate) mod fetching;
mod follower;
pub(crate) mod intake;
pub(crate) mod languages;
pub(crate) mod office;
mod opening;
pub(crate) mod pool;
pub(crate) mod proxy;
pub(crate) mod query;
pub(crate) mod site;
pub(crate) mod storage;
pub(crate) mod summary;
pub(crate) mod task;
mod termbase;
mod unstored;

use yew::prelude::*;

/// Renders nothing.
#[component]
pub(crate) fn Work() -> Html {
    address::use_address();
    deliveries::use_deliveries();
    analysis::use_analysis();
    autosave::use_autosave();
    Html::default()
}

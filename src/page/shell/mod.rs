//! What surrounds every view.

mod bar;
mod drop_target;
mod fetching;
mod notices;
mod progress;
pub(crate) mod theme;

pub(crate) use bar::Bar;
pub(crate) use drop_target::DropTarget;
pub(crate) use fetching::Fetching;
pub(crate) use notices::Notices;
pub(crate) use progress::ProgressBar;

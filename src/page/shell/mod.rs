//! What surrounds every view.

mod absent;
mod bar;
mod drop_target;
mod fetching;
mod notices;
mod pairing;
mod progress;
mod questions;
mod remedies;
mod share;
pub(crate) mod theme;

pub(crate) use absent::AbsentProject;
pub(crate) use bar::Bar;
pub(crate) use drop_target::DropTarget;
pub(crate) use fetching::Fetching;
pub(crate) use notices::{Notices, OutcomeLine};
pub(crate) use progress::ProgressBar;
pub(crate) use questions::Questions;

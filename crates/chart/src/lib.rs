//! Chart descriptions to SVG, drawn by plotters.

mod axis;
mod chart;
mod draw;
mod frame;
mod ink;

pub use axis::{Axis, Scale};
pub use chart::{Chart, Series, Shape};
pub use draw::{for_page, for_slide};
pub use frame::Frame;
pub use ink::Ink;

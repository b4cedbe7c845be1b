//! Chart descriptions to SVG, drawn by plotters.

mod axis;
mod canvas;
mod chart;
mod draw;
mod frame;
mod grids;
mod ink;
mod labels;

pub use axis::{Axis, Scale};
pub use chart::{Chart, PointLabel, Series, Shape};
pub use draw::{for_page, for_slide};
pub use frame::Frame;
pub use grids::{heat_map_for_slide, waterfall_for_slide, waterfall_spans};
pub use ink::Ink;

//! Where the plotting area lies in a picture, for drawing and for pointing alike.

use crate::Chart;

/// In pixels from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Frame {
    /// The frame that leaves room for the chart's ticks and labels in a picture of this size.
    pub fn of(chart: &Chart, width: f64, height: f64) -> Self {
        let right_margin = if chart.right.is_some() { 48.0 } else { 16.0 };
        Self {
            left: 48.0,
            top: 10.0,
            right: (width - right_margin).max(60.0),
            bottom: (height - 38.0).max(20.0),
        }
    }

    /// The pixel at these fractions of the two axes.
    pub fn at(&self, along: f64, up: f64) -> (f64, f64) {
        (self.left + along * (self.right - self.left), self.bottom - up * (self.bottom - self.top))
    }
}

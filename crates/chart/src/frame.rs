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
        // A chart with two vertical axes names them above, which leaves it more width.
        let [left, top, right, bottom] =
            if chart.right.is_some() { [36.0, 24.0, 36.0, 22.0] } else { [48.0, 10.0, 16.0, 38.0] };
        Self { left, top, right: (width - right).max(60.0), bottom: (height - bottom).max(30.0) }
    }

    pub fn zoomed(self, zoom: f64) -> Self {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|edge| edge * zoom);
        Self { left, top, right, bottom }
    }

    /// The pixel at these fractions of the two axes.
    pub fn at(&self, along: f64, up: f64) -> (f64, f64) {
        (self.left + along * (self.right - self.left), self.bottom - up * (self.bottom - self.top))
    }
}

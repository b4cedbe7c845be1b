//! What a chart shows, apart from how it is drawn.

use crate::{Axis, Ink};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    /// A second vertical axis, for the series that ask for it.
    pub right: Option<Axis>,
    /// Drawn in order, so the last lies on top.
    pub series: Vec<Series>,
    /// The first have the first choice of room.
    pub labels: Vec<PointLabel>,
}

/// A named point of the last series. It is read on the right axis, if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct PointLabel {
    pub at: (f64, f64),
    pub text: String,
    pub ink: Ink,
}

impl Chart {
    pub fn new(title: impl Into<String>, x: Axis, y: Axis, series: Vec<Series>) -> Self {
        Self { title: title.into(), x, y, right: None, series, labels: Vec::new() }
    }

    pub(crate) fn y_of(&self, series: &Series) -> &Axis {
        self.right.as_ref().filter(|_| series.on_right).unwrap_or(&self.y)
    }

    /// The series that the legend names.
    pub fn legend(&self) -> impl Iterator<Item = (&str, &Series)> {
        self.series.iter().filter_map(|series| Some((series.name.as_deref()?, series)))
    }
}

/// Sizes are in pixels, but for a bar's width, which is in units of x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line {
        width: f64,
    },
    Dashes {
        width: f64,
    },
    Dots {
        radius: f64,
    },
    Rings {
        radius: f64,
    },
    /// From y = 0, centred on each point.
    Bars {
        width: f64,
    },
    /// The polygon through the points, filled.
    Region,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: Option<String>,
    pub shape: Shape,
    pub ink: Ink,
    pub opacity: f64,
    pub on_right: bool,
    pub points: Vec<(f64, f64)>,
}

impl Series {
    pub fn new(shape: Shape, ink: Ink, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self {
            name: None,
            shape,
            ink,
            opacity: 1.0,
            on_right: false,
            points: points.into_iter().collect(),
        }
    }

    /// Puts the series in the legend.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    pub fn on_right(self) -> Self {
        Self { on_right: true, ..self }
    }
}

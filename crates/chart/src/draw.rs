//! Draws a chart with plotters.

use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::canvas::{
    Canvas, MARGIN, Pixel, SLIDE, fine, picture, slide, text_width, thick, with_halos,
};
use crate::{Axis, Chart, Frame, Ink, Series, Shape, ink, labels};

/// The plot alone, in the page's colours. The page sets the title and legend as text beside it.
pub fn for_page(chart: &Chart, width: f64, height: f64) -> String {
    let paint = |canvas: &Canvas| canvas.plot(chart, Frame::of(chart, width, height));
    ink::themed(with_halos(&picture((width, height), paint)))
}

/// A picture that stands alone: title, axes, legend and caption, on white.
pub fn for_slide(chart: &Chart, caption: &str) -> String {
    with_halos(&slide(&chart.title, caption, |canvas| {
        let legend_bottom = canvas.legend(chart, (MARGIN, 47.0), SLIDE.0 - MARGIN);
        let frame = Frame::of(chart, SLIDE.0 - MARGIN, SLIDE.1 - MARGIN / 2.0);
        let (left, top) = (frame.left + MARGIN, legend_bottom + frame.top + 10.0);
        canvas.plot(chart, Frame { left, top, ..frame });
    }))
}

impl Canvas<'_> {
    fn plot(&self, chart: &Chart, frame: Frame) {
        self.horizontal_ticks(&chart.x, frame);
        self.vertical_ticks(&chart.y, frame, false);
        if let Some(axis) = &chart.right {
            self.vertical_ticks(axis, frame, true);
        }
        self.axis_names(chart, frame);
        self.rule(frame.at(0.0, 0.0), frame.at(1.0, 0.0), Ink::Muted);
        for series in &chart.series {
            let y_axis = chart.y_of(series);
            self.series(series, &series.points, |(x, y)| {
                frame.at(chart.x.fraction(x), y_axis.fraction(y))
            });
        }
        self.point_labels(chart, frame);
    }

    fn horizontal_ticks(&self, axis: &Axis, frame: Frame) {
        for (value, name) in axis.ticks(((frame.right - frame.left) / 55.0).max(4.0) as usize) {
            let (x, y) = frame.at(axis.fraction(value), 0.0);
            self.rule((x, y), (x, y + 4.0), Ink::Muted);
            self.label(&name, (x, y + 13.0), axis.ink, HPos::Center);
        }
    }

    fn vertical_ticks(&self, axis: &Axis, frame: Frame, on_right: bool) {
        let (edge, outwards, anchor) =
            if on_right { (1.0, 1.0, HPos::Left) } else { (0.0, -1.0, HPos::Right) };
        for (value, name) in
            axis.ticks(((frame.bottom - frame.top) / 26.0).clamp(2.0, 7.0) as usize)
        {
            let (x, y) = frame.at(edge, axis.fraction(value));
            if on_right {
                self.rule((x, y), (x + 3.0, y), axis.ink);
            } else {
                self.rule((x, y), (frame.right, y), Ink::Grid);
            }
            self.label(&name, (x + 5.0 * outwards, y), axis.ink, anchor);
        }
    }

    fn axis_names(&self, Chart { x, y, right, .. }: &Chart, frame: Frame) {
        let Some(right) = right else {
            self.label(&x.label, (frame.at(0.5, 0.0).0, frame.bottom + 29.0), x.ink, HPos::Center);
            self.upright_label(&y.label, (frame.left - 41.0, frame.at(0.0, 0.5).1), y.ink);
            return;
        };
        self.label(&x.label, (frame.left - 35.0, frame.bottom + 13.0), x.ink, HPos::Left);
        self.label(&y.label, (frame.left - 35.0, frame.top - 15.0), y.ink, HPos::Left);
        self.label(&right.label, (frame.right + 33.0, frame.top - 15.0), right.ink, HPos::Right);
    }

    fn point_labels(&self, chart: &Chart, frame: Frame) {
        let (y_axis, mut taken) = (chart.right.as_ref().unwrap_or(&chart.y), Vec::new());
        let pixel = |&(x, y): &(f64, f64)| frame.at(chart.x.fraction(x), y_axis.fraction(y));
        let on_top = chart.series.last().filter(|_| !chart.labels.is_empty());
        let curve: Vec<Pixel> =
            on_top.iter().flat_map(|series| &series.points).map(pixel).collect();
        for label in &chart.labels {
            let point = pixel(&label.at);
            let Some(room) = labels::place(&label.text, point, frame, &curve, &taken) else {
                continue;
            };
            let (x, anchor) = if room.left > point.0 {
                (room.left, HPos::Left)
            } else {
                (room.right, HPos::Right)
            };
            self.rule(point, (x, room.middle), label.ink);
            self.draw(&Circle::new(fine(point), thick(3.5), label.ink.on_paper().filled()));
            self.label(&label.text, (x, room.middle), label.ink, anchor);
            taken.push(room);
        }
    }

    fn series(&self, series: &Series, points: &[(f64, f64)], place: impl Fn((f64, f64)) -> Pixel) {
        let colour = series.ink.on_paper().mix(series.opacity);
        let pixels: Vec<_> = points.iter().map(|&point| fine(place(point))).collect();
        match series.shape {
            Shape::Line { width } => {
                self.draw(&PathElement::new(pixels, colour.stroke_width(thick(width))))
            }
            Shape::Dashes { width } => {
                self.draw(&DashedPathElement::new(
                    pixels,
                    thick(5.0),
                    thick(3.0),
                    colour.stroke_width(thick(width)),
                ));
            }
            Shape::Region => self.draw(&Polygon::new(pixels, colour.filled())),
            Shape::Dots { radius } => {
                pixels
                    .into_iter()
                    .for_each(|at| self.draw(&Circle::new(at, thick(radius), colour.filled())));
            }
            Shape::Rings { radius } => {
                let outline = colour.stroke_width(thick(1.25));
                pixels
                    .into_iter()
                    .for_each(|at| self.draw(&Circle::new(at, thick(radius), outline)));
            }
            Shape::Bars { width } => {
                for &(x, y) in points {
                    let corners = [(x - width / 2.0, y.max(0.0)), (x + width / 2.0, y.min(0.0))];
                    self.draw(&Rectangle::new(
                        corners.map(|corner| fine(place(corner))),
                        colour.filled(),
                    ));
                }
            }
        }
    }

    /// Lays the entries out in rows, and returns the height of the last.
    fn legend(&self, chart: &Chart, (left, top): Pixel, right: f64) -> f64 {
        let (mut x, mut y) = (left, top);
        for (name, series) in chart.legend() {
            let width = 42.0 + text_width(name);
            if x > left && x + width > right {
                (x, y) = (left, y + 18.0);
            }
            let (shape, sample): (_, &[Pixel]) = match series.shape {
                Shape::Line { .. } | Shape::Dashes { .. } => {
                    (series.shape, &[(0.0, 0.0), (21.0, 0.0)])
                }
                Shape::Dots { .. } | Shape::Rings { .. } => (series.shape, &[(12.0, 0.0)]),
                Shape::Bars { .. } | Shape::Region => {
                    (Shape::Region, &[(5.0, -5.0), (21.0, -5.0), (21.0, 5.0), (5.0, 5.0)])
                }
            };
            let swatch = Series::new(shape, series.ink, []).faded(series.opacity);
            self.series(&swatch, sample, |(across, down)| (x + across, y + down));
            self.label(name, (x + 27.0, y), Ink::Text, HPos::Left);
            x += width;
        }
        y
    }
}

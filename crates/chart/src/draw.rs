//! Draws a chart with plotters.

use plotters::coord::Shift;
use plotters::element::{DashedPathElement, Drawable, PointCollection};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::{Axis, Chart, Frame, Ink, Series, Shape, ink};

/// Plotters rounds to whole units, so it draws this much larger and the view box shrinks the result.
const FINE: f64 = 4.0;
const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";
const TEXT_SIZE: f64 = 12.0;

type Pixel = (f64, f64);

/// The plot alone, in the page's colours. The page sets the title and legend as text beside it.
pub fn for_page(chart: &Chart, width: f64, height: f64) -> String {
    ink::themed(picture(width, height, |canvas| {
        canvas.plot(chart, Frame::of(chart, width, height))
    }))
}

/// A picture that stands alone: title, axes and legend, on white.
pub fn for_slide(chart: &Chart) -> String {
    let (width, height, margin) = (720.0, 405.0, 14.0);
    picture(width, height, |canvas| {
        canvas.draw(&Rectangle::new([(0, 0), fine((width, height))], WHITE.filled()));
        canvas.text(&chart.title, (margin, 22.0), label(Ink::Text, 17.0, HPos::Left, VPos::Center));
        let legend_bottom = canvas.legend(chart, (margin, 47.0), width - margin);
        let frame = Frame::of(chart, width - margin, height - margin / 2.0);
        canvas.plot(chart, Frame { left: frame.left + margin, top: legend_bottom + 18.0, ..frame });
    })
}

fn picture(width: f64, height: f64, paint: impl FnOnce(&Canvas)) -> String {
    let mut svg = String::new();
    let (across, down) = fine((width, height));
    paint(&Canvas(
        SVGBackend::with_string(&mut svg, (across as u32, down as u32)).into_drawing_area(),
    ));
    svg.replacen(
        &format!("width=\"{across}\" height=\"{down}\""),
        &format!("width=\"{width}\" height=\"{height}\""),
        1,
    )
}

fn fine((x, y): Pixel) -> (i32, i32) {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

fn thick(pixels: f64) -> u32 {
    (pixels * FINE).round() as u32
}

fn label(ink: Ink, size: f64, across: HPos, down: VPos) -> TextStyle<'static> {
    // Plotters takes a line height, and sets type 1.24 times smaller.
    (FONT, size * 1.24 * FINE).into_font().color(&ink.on_paper()).pos(Pos::new(across, down))
}

struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

impl<'a> Canvas<'a> {
    fn draw<E>(&self, element: &E)
    where
        for<'e> &'e E: PointCollection<'e, (i32, i32)>,
        E: Drawable<SVGBackend<'a>>,
    {
        self.0.draw(element).expect("writing to a string cannot fail");
    }

    fn text(&self, text: &str, at: Pixel, style: TextStyle) {
        // XML cannot hold control characters, even escaped.
        self.draw(&Text::new(text.replace(char::is_control, " "), fine(at), style));
    }

    fn rule(&self, from: Pixel, to: Pixel, ink: Ink) {
        self.draw(&PathElement::new(
            [fine(from), fine(to)],
            ink.on_paper().stroke_width(thick(1.0)),
        ));
    }

    fn plot(&self, chart: &Chart, frame: Frame) {
        self.horizontal_axis(&chart.x, frame);
        self.vertical_axis(&chart.y, frame, false);
        if let Some(axis) = &chart.right {
            self.vertical_axis(axis, frame, true);
        }
        self.rule(frame.at(0.0, 0.0), frame.at(1.0, 0.0), Ink::Muted);
        for series in &chart.series {
            let y_axis = chart.y_of(series);
            self.series(series, &series.points, |(x, y)| {
                frame.at(chart.x.fraction(x), y_axis.fraction(y))
            });
        }
    }

    fn horizontal_axis(&self, axis: &Axis, frame: Frame) {
        let style = label(axis.ink, TEXT_SIZE, HPos::Center, VPos::Center);
        for (value, name) in axis.ticks(((frame.right - frame.left) / 55.0).max(2.0) as usize) {
            let (x, y) = frame.at(axis.fraction(value), 0.0);
            self.rule((x, y), (x, y + 4.0), Ink::Muted);
            self.text(&name, (x, y + 13.0), style.clone());
        }
        self.text(&axis.label, (frame.at(0.5, 0.0).0, frame.bottom + 29.0), style);
    }

    fn vertical_axis(&self, axis: &Axis, frame: Frame, on_right: bool) {
        let (edge, outwards, anchor) =
            if on_right { (1.0, 1.0, HPos::Left) } else { (0.0, -1.0, HPos::Right) };
        for (value, name) in
            axis.ticks(((frame.bottom - frame.top) / 28.0).clamp(2.0, 7.0) as usize)
        {
            let (x, y) = frame.at(edge, axis.fraction(value));
            if on_right {
                self.rule((x, y), (x + 3.0, y), axis.ink);
            } else {
                self.rule((x, y), (frame.right, y), Ink::Grid);
            }
            self.text(
                &name,
                (x + 6.0 * outwards, y),
                label(axis.ink, TEXT_SIZE, anchor, VPos::Center),
            );
        }
        let (x, y) = frame.at(edge, 0.5);
        let upright = label(axis.ink, TEXT_SIZE, HPos::Center, VPos::Center)
            .transform(FontTransform::Rotate270);
        self.text(&axis.label, (x + 41.0 * outwards, y), upright);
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
            let width = 42.0 + name.chars().count() as f64 * TEXT_SIZE * 0.54;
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
            self.text(name, (x + 27.0, y), label(Ink::Text, TEXT_SIZE, HPos::Left, VPos::Center));
            x += width;
        }
        y
    }
}

//! A plotters SVG, addressed in fractions of a pixel.

use plotters::coord::Shift;
use plotters::element::{Drawable, PointCollection};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Ink;

/// Plotters rounds to whole units, so it draws this much larger and the view box shrinks the result.
const FINE: f64 = 4.0;
const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";
const TEXT_SIZE: f64 = 12.0;
pub(crate) const SLIDE: Pixel = (720.0, 405.0);
pub(crate) const MARGIN: f64 = 14.0;

pub(crate) type Pixel = (f64, f64);

pub(crate) fn picture(size: Pixel, paint: impl FnOnce(&Canvas)) -> String {
    let (mut svg, (width, height), (across, down)) = (String::new(), size, fine(size));
    paint(&Canvas(
        SVGBackend::with_string(&mut svg, (across as u32, down as u32)).into_drawing_area(),
    ));
    svg.replacen(
        &format!("width=\"{across}\" height=\"{down}\""),
        &format!("width=\"{width}\" height=\"{height}\""),
        1,
    )
}

/// A picture on white, under its title. The caption says what it was drawn from, on as many lines as it needs.
pub(crate) fn slide(title: &str, caption: &str, paint: impl FnOnce(&Canvas)) -> String {
    let lines = wrapped(caption, SLIDE.0 - 2.0 * MARGIN);
    let line_at = |line: usize| SLIDE.1 + 6.0 + 16.0 * line as f64;
    let size = (SLIDE.0, line_at(lines.len()));
    picture(size, |canvas| {
        canvas.block((0.0, 0.0), size, WHITE.mix(1.0));
        canvas.text(title, (MARGIN, 22.0), type_style(Ink::Text, 17.0, HPos::Left));
        paint(canvas);
        for (line, text) in lines.iter().enumerate() {
            canvas.label(text, (MARGIN, line_at(line)), Ink::Muted, HPos::Left);
        }
    })
}

/// An estimate that suits a wide font, since the reader's is not known.
pub(crate) fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT_SIZE * 0.57
}

fn wrapped(text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| text_width(line) + text_width(word) < width) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines
}

/// Gives every text an edge of the paper's colour, so that it can be read across lines. Plotters cannot.
pub(crate) fn with_halos(svg: &str) -> String {
    let halo = format!("stroke=\"#FFFFFF\" stroke-width=\"{}\"", thick(3.0));
    svg.replace(
        "<text ",
        &format!("<text paint-order=\"stroke\" stroke-linejoin=\"round\" {halo} "),
    )
}

pub(crate) fn fine((x, y): Pixel) -> (i32, i32) {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

pub(crate) fn thick(pixels: f64) -> u32 {
    (pixels * FINE).round() as u32
}

fn type_style(ink: Ink, size: f64, anchor: HPos) -> TextStyle<'static> {
    // Plotters takes a line height, and sets type 1.24 times smaller.
    (FONT, size * 1.24 * FINE)
        .into_font()
        .color(&ink.on_paper())
        .pos(Pos::new(anchor, VPos::Center))
}

pub(crate) struct Canvas<'a>(DrawingArea<SVGBackend<'a>, Shift>);

impl<'a> Canvas<'a> {
    pub(crate) fn draw<E>(&self, element: &E)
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

    pub(crate) fn label(&self, text: &str, at: Pixel, ink: Ink, anchor: HPos) {
        self.text(text, at, type_style(ink, TEXT_SIZE, anchor));
    }

    pub(crate) fn upright_label(&self, text: &str, at: Pixel, ink: Ink) {
        self.text(
            text,
            at,
            type_style(ink, TEXT_SIZE, HPos::Center).transform(FontTransform::Rotate270),
        );
    }

    pub(crate) fn rule(&self, from: Pixel, to: Pixel, ink: Ink) {
        self.draw(&PathElement::new(
            [fine(from), fine(to)],
            ink.on_paper().stroke_width(thick(1.0)),
        ));
    }

    pub(crate) fn block(&self, top_left: Pixel, bottom_right: Pixel, colour: RGBAColor) {
        self.draw(&Rectangle::new([fine(top_left), fine(bottom_right)], colour.filled()));
    }
}

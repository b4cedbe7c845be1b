//! A page to its glyphs, in the order in which they are drawn.

use hayro_interpret::font::{Glyph as FontGlyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::{self, Dict, Name};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{Affine, BezPath, Point, Rect, Vec2};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, RenderContent, SoftMask, TransformExt, interpret_page,
};

/// Lengths are in points. `x` runs along the writing and `y` down the lines, however the text is turned.
pub(super) struct Glyph {
    pub text: String,
    pub x: f32,
    /// The baseline.
    pub y: f32,
    pub width: f32,
    pub size: f32,
    /// It is in a monospaced font, as [`super::typewriter`] tells.
    pub is_code: bool,
}

impl Glyph {
    pub(super) fn is_space(&self) -> bool {
        !self.text.is_empty() && self.text.trim().is_empty()
    }
}

#[derive(Default)]
pub(super) struct Drawn {
    pub glyphs: Vec<Glyph>,
    /// Glyphs whose font does not say which character they are.
    pub unknown_glyphs: usize,
    /// How much of the page is under pictures.
    pub picture_share: f64,
    pub damaged: bool,
}

pub(super) fn draw<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Drawn {
    let (width, height) = page.render_dimensions();
    let area = Rect::new(0.0, 0.0, width.into(), height.into());
    let settings =
        InterpreterSettings { render_content: RenderContent::PAGE, ..Default::default() };
    let mut context =
        Context::new(page.initial_transform(true).to_kurbo(), area, cache, page.xref(), settings);
    let mut recorder = Recorder { drawn: Drawn::default(), area, marks: Vec::new() };
    interpret_page(page, &mut context, &mut recorder);
    Drawn {
        damaged: page.raw().contains_key(b"Contents") && page.page_stream().is_none(),
        ..recorder.drawn
    }
}

/// A stretch of content that the PDF has labelled.
struct Mark {
    /// A running head, a page number or a watermark.
    is_furniture: bool,
    /// What the glyphs really say, which is how browsers spell out a ligature.
    actual_text: Option<String>,
    first_glyph: usize,
}

struct Recorder {
    drawn: Drawn,
    area: Rect,
    marks: Vec<Mark>,
}

impl Recorder {
    fn record(&mut self, glyph: &FontGlyph<'_>, transform: Affine) {
        // A glyph is drawn on a square of 1,000 units.
        let [a, b, c, d, x, y] = transform.as_coeffs();
        let (along, size) = (Vec2::new(a, b), (a * d - b * c).abs() / a.hypot(b) * 1000.0);
        let is_diagonal = a.abs().min(b.abs()) > 0.2 * a.abs().max(b.abs());
        if is_diagonal || !size.is_normal() || !self.area.contains(Point::new(x, y)) {
            return;
        }
        let spelled_out = self.marks.last().is_some_and(|mark| mark.actual_text.is_some());
        let Some(text) = text(glyph).or_else(|| spelled_out.then(String::new)) else {
            self.drawn.unknown_glyphs += 1;
            return;
        };
        let (advance, is_bitmap) = match glyph {
            FontGlyph::Outline(glyph) => (glyph.advance_width(), false),
            FontGlyph::Type3(glyph) => (glyph.advance_width(), true),
        };
        let width = f64::from(advance.unwrap_or(500.0)) * along.hypot();
        // Bitmap fonts often state a size in pixels, which says nothing.
        let size = if is_bitmap && size < 3.0 { 10.0 } else { size };
        let (x, y) = match (a.abs() >= b.abs(), a + b > 0.0) {
            (true, true) => (x, y),
            (true, false) => (self.area.x1 - x, self.area.y1 - y),
            (false, true) => (y, self.area.x1 - x),
            (false, false) => (self.area.y1 - y, x),
        };
        self.drawn.glyphs.push(Glyph {
            text,
            x: x as f32,
            y: y as f32,
            width: width as f32,
            size: size as f32,
            is_code: false,
        });
    }
}

fn text(glyph: &FontGlyph<'_>) -> Option<String> {
    match (glyph.as_unicode(), glyph) {
        (Some(BfString::Char('\0' | '\u{fffd}')), _) | (None, FontGlyph::Outline(_)) => None,
        (Some(BfString::Char(c)), _) => Some(c.into()),
        (Some(BfString::String(text)), _) => Some(text),
        // TeX's bitmap fonts name no characters, but keep to ASCII, with the ligatures in one of two places.
        (None, FontGlyph::Type3(_)) => match glyph.char_code() {
            code @ (11..=15 | 27..=31) => {
                Some(["ff", "fi", "fl", "ffi", "ffl"][code as usize % 16 - 11].into())
            }
            code @ 32..=126 => char::from_u32(code).map(String::from),
            _ => None,
        },
    }
}

impl<'a> Device<'a> for Recorder {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        if self.marks.last().is_some_and(|mark| mark.is_furniture) {
            return;
        }
        let start = self.drawn.glyphs.len();
        for glyph in run.glyphs() {
            self.record(glyph, props.transform * glyph.transform());
        }
        // Text is drawn twice to fill and then outline it, or to fake a bold face.
        let (earlier, new) = self.drawn.glyphs.split_at(start);
        let same = |(a, b): (&Glyph, &Glyph)| {
            a.text == b.text && (a.x - b.x).abs().max((a.y - b.y).abs()) < 0.1 * a.size
        };
        if start >= new.len() && earlier[start - new.len()..].iter().zip(new).all(same) {
            self.drawn.glyphs.truncate(start);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = f64::from(image.width()) * f64::from(image.height());
        self.drawn.picture_share += props.transform.determinant().abs() * pixels / self.area.area();
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        let kind = properties.and_then(|properties| properties.get::<Name<'_>>(b"Type"));
        let actual_text =
            properties.and_then(|properties| properties.get::<object::String<'_>>(b"ActualText"));
        self.marks.push(Mark {
            is_furniture: self.marks.last().is_some_and(|outer| outer.is_furniture)
                || (tag == b"Artifact" && kind.is_some_and(|kind| kind.as_str() == "Pagination")),
            actual_text: actual_text
                .map(|text| encoding_rs::WINDOWS_1252.decode(text.as_bytes()).0.into()),
            first_glyph: self.drawn.glyphs.len(),
        });
    }

    fn end_marked_content(&mut self) {
        let Some(Mark { actual_text: Some(text), first_glyph, .. }) = self.marks.pop() else {
            return;
        };
        // Longer stretches keep their glyphs, whose places are needed.
        if let Some([first, rest @ ..]) = self.drawn.glyphs.get_mut(first_glyph..)
            && rest.len() < 3
        {
            first.text = text;
            rest.iter_mut().for_each(|glyph| glyph.text.clear());
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

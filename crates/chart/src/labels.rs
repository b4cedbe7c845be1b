//! Finds room for the names of a few points.

use crate::Frame;
use crate::canvas::{Pixel, text_width};

const LINE_HEIGHT: f64 = 14.0;
/// From the point to the near end of its label, the best first. A falling curve leaves the upper right and the lower
/// left free.
const OFFSETS: [Pixel; 8] = [
    (6.0, -10.0),
    (9.0, 3.0),
    (-6.0, 11.0),
    (-6.0, -10.0),
    (6.0, -25.0),
    (-6.0, 26.0),
    (9.0, 18.0),
    (-6.0, -25.0),
];

/// A label's left and right edges, and the height of its middle.
#[derive(Clone, Copy)]
pub(crate) struct LabelBox {
    pub left: f64,
    pub right: f64,
    pub middle: f64,
}

impl LabelBox {
    fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right + 4.0
            && other.left < self.right + 4.0
            && (self.middle - other.middle).abs() < LINE_HEIGHT
    }

    fn covers(&self, (x, y): Pixel) -> bool {
        (self.left..self.right).contains(&x) && (y - self.middle).abs() < LINE_HEIGHT / 2.0
    }

    fn is_within(&self, frame: Frame) -> bool {
        self.left >= frame.left
            && self.right <= frame.right
            && (frame.top..=frame.bottom - LINE_HEIGHT / 2.0).contains(&self.middle)
    }
}

/// A place beside the point that is clear of the other labels and, if it can be, of the curve that the point is on. A
/// name that finds none is left out, never cut short.
pub(crate) fn place(
    text: &str,
    (x, y): Pixel,
    frame: Frame,
    curve: &[Pixel],
    taken: &[LabelBox],
) -> Option<LabelBox> {
    let width = text_width(text);
    let beside = OFFSETS.into_iter().map(|(across, down)| {
        let left = if across > 0.0 { x + across } else { x + across - width };
        LabelBox { left, right: left + width, middle: y + down }
    });
    let is_free = |label: &LabelBox| {
        label.is_within(frame) && !taken.iter().any(|other| label.overlaps(other))
    };
    beside.filter(is_free).min_by_key(|label| curve.iter().any(|&point| label.covers(point)))
}

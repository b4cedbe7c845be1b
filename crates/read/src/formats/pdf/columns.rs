//! Puts a page's lines in reading order.
//!
//! Nearly every program draws one column after the other, and knows the order better than geometry can tell. So only
//! columns that were drawn across, a row at a time, are rearranged.

use super::lines::Line;

/// A column of prose is at least this many ems wide, and a table's cells seldom are.
const COLUMN_EMS: f32 = 12.0;

pub(super) fn in_reading_order(lines: Vec<Line>) -> Vec<Line> {
    let is_crossing = |[a, b]: &&[Line; 2]| {
        a.is_level_with(b) && a.right < b.left && a.ems().min(b.ems()) > COLUMN_EMS
    };
    let mut starts: Vec<f32> =
        lines.array_windows().filter(is_crossing).map(|[_, b]| b.left - 0.4 * b.size).collect();
    if starts.len() < 5 || starts.len() * 5 < lines.len() {
        return lines;
    }
    // A gutter lies just before a place where many of the lines on the right start.
    starts.sort_by(f32::total_cmp);
    let groups =
        starts.chunk_by(|a, b| b - a < 2.0).filter(|group| group.len() * 4 >= starts.len());
    let gutters: Vec<f32> = groups.map(|group| group[0]).collect();

    // A line across a gutter, such as a title, ends the columns above it.
    let mut band = 0;
    let place = |line: Line| {
        let column_at = |x: f32| gutters.iter().filter(|&&gutter| gutter < x).count();
        let spans = column_at(line.left) != column_at(line.right);
        band += 2 * usize::from(spans);
        ((band - usize::from(spans), column_at(line.left)), line)
    };
    let mut placed: Vec<_> = lines.into_iter().map(place).collect();
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, line)| line).collect()
}

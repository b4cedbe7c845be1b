//! Words to lines. Distances are in ems, that is, multiples of the font size.

use super::glyphs::Glyph;
use super::line_numbers;
use super::typewriter::{NARROW, WIDE};
use super::words::{self, Word, spell};
use std::collections::BTreeMap;

/// Wider than a space, unless the line is stretched.
const CELL_GAP: f32 = 0.9;

/// A line of one column, or of one table cell.
pub(super) struct Line {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub y: f32,
    pub size: f32,
    pub first_word_width: f32,
    /// All its letters are equally wide, as in program code.
    pub is_monospaced: bool,
    /// The cell before it in its row was removed.
    pub follows_cell: bool,
}

impl Line {
    pub(super) fn ems(&self) -> f32 {
        (self.right - self.left) / self.size
    }

    pub(super) fn is_level_with(&self, other: &Line) -> bool {
        (self.y - other.y).abs() < 0.5 * self.size.max(other.size)
    }

    pub(super) fn is_above(&self, other: &Line) -> bool {
        self.y < other.y
            && !self.is_level_with(other)
            && self.left < other.right
            && other.left < self.right
    }

    pub(super) fn has_size(&self, size: f32) -> bool {
        (self.size - size).abs() < 0.06 * size
    }
}

/// How the document's running text is set.
pub(super) struct Body {
    pub size: f32,
    /// From baseline to baseline, in ems.
    pub leading: f32,
    pub is_monospaced: bool,
}

impl Body {
    pub(super) fn of(pages: &[Vec<Line>]) -> Self {
        let lines = || pages.iter().flatten();
        let letters = |monospaced| {
            lines()
                .filter(|line| line.is_monospaced == monospaced)
                .map(|line| line.text.len())
                .sum::<usize>()
        };
        let is_monospaced = letters(true) > 2 * letters(false);
        let prose = lines().filter(|line| is_monospaced || !line.is_monospaced);
        let size = commonest(prose.map(|line| (line.size, line.text.len()))).unwrap_or(10.0);
        // A line that starts in lower case is nearly always inside a paragraph.
        let steps = pages.iter().flat_map(|page| page.array_windows()).filter(|[a, b]| {
            a.has_size(size)
                && b.has_size(size)
                && a.is_above(b)
                && b.text.starts_with(char::is_lowercase)
        });
        let leading = commonest(steps.map(|[a, b]| (b.y - a.y, 1))).map_or(1.2, |step| step / size);
        Self { size, leading, is_monospaced }
    }
}

/// The length with the most weight, to a tenth of a point.
fn commonest(lengths: impl Iterator<Item = (f32, usize)>) -> Option<f32> {
    let mut weights = BTreeMap::new();
    for (length, weight) in lengths {
        *weights.entry((length * 10.0).round().max(1.0) as u32).or_insert(0) += weight;
    }
    weights.into_iter().max_by_key(|&(_, weight)| weight).map(|(tenths, _)| tenths as f32 / 10.0)
}

pub(super) fn lines(glyphs: &[Glyph]) -> Vec<Line> {
    let mut rows = words::rows(glyphs);
    line_numbers::remove(&mut rows);
    let page_draws_spaces = draws_spaces(rows.iter().flatten());
    let mut lines = Vec::new();
    for words in &rows {
        let spacing = Spacing::of(words, page_draws_spaces);
        lines.extend(words.chunk_by(|a, b| spacing.is_space(a, b)).filter_map(line));
    }
    lines
}

/// Whether most words follow a drawn space.
fn draws_spaces<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> bool {
    words.map(|word| if word.after_space { 1 } else { -1 }).sum::<isize>() > 0
}

/// Tells the spaces of a row from the gaps between its cells or columns.
struct Spacing {
    widest_space: f32,
    draws_spaces: bool,
}

impl Spacing {
    fn of(words: &[Word<'_>], page_draws_spaces: bool) -> Self {
        let mut gaps: Vec<f32> = words.array_windows().map(|[a, b]| a.gap_to(b)).collect();
        gaps.sort_by(f32::total_cmp);
        // Justifying a line stretches all its spaces alike, whereas the gaps between cells differ.
        let stretched = gaps
            .array_windows()
            .find(|[a, b]| b - a < 0.02 && *a > 0.2)
            .map_or(0.0, |[gap, _]| 1.5 * gap);
        // A row of short cells has too few spaces to tell by itself.
        let follows_page = page_draws_spaces && words.iter().any(|word| word.after_space);
        Self {
            widest_space: stretched.clamp(CELL_GAP, 3.0),
            draws_spaces: follows_page || draws_spaces(words.iter()),
        }
    }

    fn is_space(&self, before: &Word<'_>, after: &Word<'_>) -> bool {
        let last = before.glyphs.last().map_or("", |glyph| &glyph.text);
        let widest = match last {
            _ if self.draws_spaces && !after.after_space => 0.4,
            // TeX stretches the space after punctuation further.
            "." | "?" | "!" | ":" | ";" | "," => 1.8 * self.widest_space,
            _ => self.widest_space,
        };
        before.gap_to(after) < widest
    }
}

fn line(words: &[Word<'_>]) -> Option<Line> {
    let (first, last) = (words.first()?, words.last()?);
    let mut glyphs: Vec<&Glyph> = words.iter().flat_map(|word| word.glyphs).collect();
    glyphs.sort_by(|a, b| a.size.total_cmp(&b.size));
    // Past the middle, so that indices and small capitals do not set the size.
    let &Glyph { y, size, .. } = glyphs[glyphs.len() * 3 / 4];
    let letters =
        || glyphs.iter().filter(|glyph| glyph.text.starts_with(|c: char| c.is_ascii_graphic()));
    let has = |set: &str| letters().any(|glyph| set.contains(&glyph.text));
    let is_even = letters()
        .all(|glyph| (glyph.width / glyph.size - glyphs[0].width / glyphs[0].size).abs() < 0.005);
    let is_monospaced = is_even && has(NARROW) && has(WIDE);
    let spelled: Vec<String> = words
        .iter()
        .map(|word| spell(word.glyphs, y, size, !is_monospaced))
        .filter(|word| !word.is_empty())
        .collect();
    (!spelled.is_empty()).then(|| Line {
        text: spelled.join(" "),
        left: first.left(),
        right: last.right(),
        y,
        size,
        first_word_width: first.right() - first.left(),
        is_monospaced,
        follows_cell: false,
    })
}

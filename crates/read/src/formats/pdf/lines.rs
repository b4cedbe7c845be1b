//! Glyphs to words, and words to lines. Distances are in ems, that is, multiples of the font size.

use super::glyphs::Glyph;
use crate::support::blocks::is_note_mark;
use std::collections::BTreeMap;
use unicode_normalization::UnicodeNormalization;

/// Wider than kerning, and narrower than a squeezed space.
const WORD_GAP: f32 = 0.14;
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
    let same_row = |a: &Glyph, b: &Glyph| {
        let size = a.size.max(b.size);
        (a.y - b.y).abs() < 0.6 * size && b.x > a.x - size
    };
    let rows: Vec<Vec<Word<'_>>> = glyphs.chunk_by(same_row).map(words).collect();
    let page_draws_spaces = draws_spaces(rows.iter().flatten());
    let mut lines = Vec::new();
    for words in &rows {
        let spacing = Spacing::of(words, page_draws_spaces);
        lines.extend(words.chunk_by(|a, b| spacing.is_space(a, b)).filter_map(line));
    }
    lines
}

struct Word<'a> {
    glyphs: &'a [Glyph],
    /// The PDF draws a space before it, rather than just leaving room.
    after_space: bool,
}

impl Word<'_> {
    fn left(&self) -> f32 {
        self.glyphs[0].x
    }

    fn right(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x + glyph.width).fold(self.left(), f32::max)
    }

    fn gap_to(&self, next: &Self) -> f32 {
        (next.left() - self.right()) / self.glyphs[0].size.max(next.glyphs[0].size)
    }
}

fn words(row: &[Glyph]) -> Vec<Word<'_>> {
    let is_space = |glyph: &Glyph| !glyph.text.is_empty() && glyph.text.trim().is_empty();
    let touch = |a: &Glyph, b: &Glyph| b.x - (a.x + a.width) < WORD_GAP * a.size.max(b.size);
    let mut words = Vec::new();
    for (at, stretch) in row.split(is_space).enumerate() {
        let pieces = stretch.chunk_by(touch).enumerate();
        words.extend(
            pieces.map(|(piece, glyphs)| Word { glyphs, after_space: at > 0 && piece == 0 }),
        );
    }
    words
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
    let spelled: Vec<String> = words
        .iter()
        .map(|word| spell(word.glyphs, y, size))
        .filter(|word| !word.is_empty())
        .collect();
    let letters =
        || glyphs.iter().filter(|glyph| glyph.text.starts_with(|c: char| c.is_ascii_graphic()));
    let has = |set: &str| letters().any(|glyph| set.contains(&glyph.text));
    let is_even = letters()
        .all(|glyph| (glyph.width / glyph.size - glyphs[0].width / glyphs[0].size).abs() < 0.005);
    (!spelled.is_empty()).then(|| Line {
        text: spelled.join(" "),
        left: first.left(),
        right: last.right(),
        y,
        size,
        first_word_width: first.right() - first.left(),
        is_monospaced: is_even && has("iljtfrI.,:;()[]{}/") && has("abdeghmnopquwABCDEGHMNOPRUW"),
    })
}

/// A word's letters, with ligatures opened, accents put on their letters, and no footnote mark.
fn spell(glyphs: &[Glyph], baseline: f32, size: f32) -> String {
    let is_raised = |glyph: &Glyph| glyph.size < 0.85 * size && glyph.y < baseline - 0.2 * size;
    let mut word = String::new();
    for stretch in glyphs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let text = letters(stretch);
        // The number that opens a footnote is raised too.
        let opens_note =
            word.is_empty() && glyphs.len() > stretch.len() + 2 && is_note_mark(".", &text);
        if !(is_raised(&stretch[0]) && (opens_note || is_note_mark(&word, &text))) {
            word.push_str(&text);
        }
    }
    if word.is_ascii() { word } else { word.nfc().collect() }
}

fn letters(glyphs: &[Glyph]) -> String {
    let (mut text, mut waiting) = (String::new(), None);
    for (at, glyph) in glyphs.iter().enumerate() {
        let is_under_next =
            glyphs.get(at + 1).is_some_and(|next| next.x < glyph.x + 0.5 * glyph.width);
        if let Some(mark) = accent(&glyph.text).filter(|_| is_under_next) {
            waiting = Some(mark);
            continue;
        }
        for c in glyph.text.chars() {
            match c {
                '\u{fb00}'..='\u{fb06}' => text.extend(c.nfkc()),
                '\u{ad}' | '\u{2010}' | '\u{2011}' => text.push('-'),
                'ı' if waiting.is_some() => text.push('i'),
                // Symbol fonts put their bullets in the private use area.
                '\u{e000}'..='\u{f8ff}' if glyphs.len() == 1 => text.push('•'),
                _ if c.is_control() => {}
                _ => text.push(c),
            }
        }
        text.extend(waiting.take());
    }
    text
}

/// The combining form of an accent that TeX draws by itself, before the letter.
fn accent(text: &str) -> Option<char> {
    let accents = [
        ("`", '\u{300}'),
        ("´", '\u{301}'),
        ("ˆ", '\u{302}'),
        ("˜", '\u{303}'),
        ("˚", '\u{30a}'),
        ("¨", '\u{308}'),
        ("ˇ", '\u{30c}'),
        ("¸", '\u{327}'),
    ];
    accents.iter().find(|(spacing, _)| *spacing == text).map(|&(_, combining)| combining)
}

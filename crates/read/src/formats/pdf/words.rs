//! Glyphs to words. Distances are in ems, that is, multiples of the font size.

use super::glyphs::Glyph;
use crate::support::blocks::is_note_mark;
use crate::support::marks;
use unicode_normalization::UnicodeNormalization;

/// Wider than kerning, and narrower than a squeezed space.
const WORD_GAP: f32 = 0.14;
/// The most that kerning usually moves a letter.
const KERNING: f32 = 0.08;
/// Letters that overlap by more than this belong to two cells, of which the first has overflowed.
const OVERLAP: f32 = 0.2;
/// Letters further apart than this are cells of a table.
const MAX_TRACKING: f32 = 0.75;

pub(super) struct Word<'a> {
    pub glyphs: &'a [Glyph],
    /// The PDF draws a space before it, rather than just leaving room.
    pub after_space: bool,
    /// The room that is added between all its letters.
    tracking: f32,
}

impl Word<'_> {
    pub(super) fn left(&self) -> f32 {
        self.glyphs[0].x
    }

    pub(super) fn right(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x + glyph.width).fold(self.left(), f32::max)
    }

    /// Tracking widens a space on both its sides.
    pub(super) fn gap_to(&self, next: &Self) -> f32 {
        let size = self.glyphs[0].size.max(next.glyphs[0].size);
        (next.left() - self.right()) / size - 2.0 * self.tracking
    }
}

/// The words of each row, in the order in which they are drawn.
pub(super) fn rows(glyphs: &[Glyph]) -> Vec<Vec<Word<'_>>> {
    // If overlaps are common, it is the font that states wrong widths.
    let overlaps = glyphs.array_windows().filter(|[a, b]| overlap(a, b)).count();
    let trusts_widths = overlaps * 50 <= glyphs.len();
    let same_row = |a: &Glyph, b: &Glyph| {
        let size = a.size.max(b.size);
        (a.y - b.y).abs() < 0.6 * size && b.x > a.x - size && !(trusts_widths && overlap(a, b))
    };
    glyphs.chunk_by(same_row).map(words).collect()
}

fn words(row: &[Glyph]) -> Vec<Word<'_>> {
    let has_spaces = row.iter().any(Glyph::is_space);
    let of_row = tracking(row, has_spaces);
    let mut words = Vec::new();
    for (at, stretch) in row.split(Glyph::is_space).enumerate() {
        // One word may be spaced out for emphasis.
        let of_stretch = || has_spaces.then(|| tracking(stretch, true))?;
        let tracking = of_row.or_else(of_stretch).unwrap_or(0.0);
        let pieces = stretch.chunk_by(|a, b| gap(a, b) < tracking + WORD_GAP).enumerate();
        words.extend(pieces.map(|(piece, glyphs)| Word {
            glyphs,
            after_space: at > 0 && piece == 0,
            tracking,
        }));
    }
    words
}

fn gap(a: &Glyph, b: &Glyph) -> f32 {
    (b.x - (a.x + a.width)) / a.size.max(b.size)
}

/// Accents and indices overlap on purpose, as does a full stop that is kerned under a capital.
fn overlap(a: &Glyph, b: &Glyph) -> bool {
    let is_plain = |glyph: &Glyph| {
        glyph.text.starts_with(char::is_alphanumeric) && accent(&glyph.text).is_none()
    };
    // A glyph whose font states no width leaves the next one in its own place.
    let has_advanced = (b.x - a.x).abs() > 0.01 * a.size;
    has_advanced
        && (-2.0..-OVERLAP).contains(&gap(a, b))
        && (a.y - b.y).abs() < 0.05 * a.size
        && is_plain(a)
        && is_plain(b)
}

/// The room between letters, if most have the same and it is not the font's own.
fn tracking(glyphs: &[Glyph], row_has_spaces: bool) -> Option<f32> {
    let is_letter = |glyph: &Glyph| glyph.text.starts_with(char::is_alphabetic);
    let pairs = glyphs.array_windows().filter(|[a, b]| is_letter(a) && is_letter(b));
    let mut gaps: Vec<f32> = pairs.map(|[a, b]| gap(a, b)).collect();
    gaps.sort_by(f32::total_cmp);
    let median = *gaps.get(gaps.len() / 2)?;
    let alike = gaps.iter().filter(|gap| (**gap - median).abs() < KERNING).count();
    let is_even = gaps.len() >= 3 && alike * 3 >= gaps.len() * 2;
    // Without a drawn space or a wider gap, small letters that stand evenly apart are symbols, as in "x y z".
    let has_words = row_has_spaces
        || gaps.last().is_some_and(|widest| *widest > median + WORD_GAP)
        || glyphs[0].text.starts_with(char::is_uppercase)
        || median < WORD_GAP;
    (is_even && has_words && median.abs() > 0.02 && (-0.2..MAX_TRACKING).contains(&median))
        .then_some(median)
}

/// Drops each space that takes no room. Some programs draw one under a ligature, for the letter that it saves.
pub(super) fn without_hidden_spaces(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let is_hidden = |[a, space, b]: &[Glyph; 3]| {
        space.is_space()
            && !a.is_space()
            && !b.is_space()
            && (a.y - b.y).abs() < 0.1 * a.size
            && gap(a, b).abs() < 0.04
    };
    let hidden: Vec<bool> = glyphs.array_windows().map(is_hidden).collect();
    let hidden = [false].into_iter().chain(hidden).chain([false]);
    glyphs.into_iter().zip(hidden).filter(|(_, hidden)| !hidden).map(|(glyph, _)| glyph).collect()
}

/// A word's letters, with ligatures opened, accents put on their letters, no footnote mark, and perhaps its code marked.
pub(super) fn spell(glyphs: &[Glyph], baseline: f32, size: f32, marks_code: bool) -> String {
    let is_raised = |glyph: &Glyph| glyph.size < 0.85 * size && glyph.y < baseline - 0.2 * size;
    let mut word = String::new();
    for stretch in glyphs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let text = letters(stretch, marks_code && !is_raised(&stretch[0]));
        // The number that opens a footnote is raised too.
        let opens_note =
            word.is_empty() && glyphs.len() > stretch.len() + 2 && is_note_mark(".", &text);
        if !(is_raised(&stretch[0]) && (opens_note || is_note_mark(&word, &text))) {
            word.push_str(&text);
        }
    }
    if word.is_ascii() { word } else { word.nfc().collect() }
}

fn letters(glyphs: &[Glyph], marks_code: bool) -> String {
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
                marks::CODE | marks::PAGE => {}
                _ if c.is_control() => {}
                _ => text.push(c),
            }
            text.extend(
                (marks_code && glyph.is_code && c.is_ascii_graphic()).then_some(marks::CODE),
            );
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

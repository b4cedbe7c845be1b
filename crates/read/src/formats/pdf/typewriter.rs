//! Finds code inside lines of prose by its glyphs' widths, since a PDF need not say that a font is monospaced.

use super::glyphs::Glyph;

/// In a proportional font, no character of the first set is as wide as one of the second.
pub(super) const NARROW: &str = "iljtfrI.,:;()[]{}/";
pub(super) const WIDE: &str = "abdeghmnopquwABCDEGHMNOPRUW";
/// More fonts than this are chance.
const MAX_PITCHES: usize = 8;

/// The widths, in ems, of the monospaced fonts that a document has shown so far.
#[derive(Default)]
pub(super) struct Typewriter {
    pitches: Vec<f32>,
}

impl Typewriter {
    pub(super) fn mark_code(&mut self, glyphs: &mut [Glyph]) {
        let same_pitch =
            |a: &Glyph, b: &Glyph| is_same(pitch(a), pitch(b)) && (a.y - b.y).abs() < 0.1;
        for run in glyphs.chunk_by(same_pitch) {
            let has = |set: &str| {
                run.iter().any(|glyph| glyph.text.len() == 1 && set.contains(&glyph.text))
            };
            let is_new = self.pitches.len() < MAX_PITCHES && !self.knows(&run[0]);
            if run.len() >= 4 && is_new && has("il.,:;/") && has(WIDE) {
                self.pitches.push(pitch(&run[0]));
            }
        }
        // A proportional font has letters of that width too, but seldom a whole word of them.
        let same_word = |a: &Glyph, b: &Glyph| {
            let is_letter = |glyph: &Glyph| glyph.text.starts_with(char::is_alphanumeric);
            let touch =
                (b.x - a.x - a.width).abs() < 0.14 * a.size && !a.is_space() && !b.is_space();
            touch && (same_pitch(a, b) || (is_letter(a) && is_letter(b)))
        };
        for word in glyphs.chunk_by_mut(same_word) {
            let has_letter = word.iter().any(|glyph| glyph.text.starts_with(char::is_alphabetic));
            if word.len() > 1 && has_letter && word.iter().all(|glyph| self.knows(glyph)) {
                word.iter_mut().for_each(|glyph| glyph.is_code = true);
            }
        }
    }

    fn knows(&self, glyph: &Glyph) -> bool {
        self.pitches.iter().any(|&known| is_same(known, pitch(glyph)))
    }
}

fn pitch(glyph: &Glyph) -> f32 {
    glyph.width / glyph.size
}

fn is_same(a: f32, b: f32) -> bool {
    (a - b).abs() < 0.001
}

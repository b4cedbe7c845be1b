//! PDF. A PDF only says where each glyph goes, so the text is rebuilt in steps:
//!
//! glyphs → words → lines → without page furniture → in column order → paragraphs → whole words

mod columns;
mod furniture;
mod glyphs;
mod hyphens;
mod line_numbers;
mod lines;
mod paragraphs;
mod typewriter;
mod words;

use crate::failure::OCR;
use crate::language::{DEFAULT_LANGUAGE, code_of};
use crate::support::{Prose, Reading, contains, count_lettered_words};
use crate::{Cause, ReadOptions, detect_language};
use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use lines::Line;

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Reading {
    let pdf = open(bytes)?;
    let cache = InterpreterCache::new();
    let mut survey = Survey::default();
    let mut typewriter = typewriter::Typewriter::default();
    let mut pages: Vec<Vec<Line>> = Vec::new();
    for page in pdf.pages().iter() {
        let mut drawn = glyphs::draw(page, &cache);
        survey.add(&drawn);
        typewriter.mark_code(&mut drawn.glyphs);
        pages.push(lines::lines(&words::without_hidden_spaces(drawn.glyphs)));
    }
    let warnings = survey.verdict()?;

    let count_words = |pages: &[Vec<Line>]| -> usize {
        pages.iter().flatten().map(|line| count_lettered_words(&line.text)).sum()
    };
    let (body, words) = (lines::Body::of(&pages), count_words(&pages));
    furniture::remove(&mut pages, &body);
    let words_left_out = words - count_words(&pages);
    let pages: Vec<Vec<Line>> = pages.into_iter().map(columns::in_reading_order).collect();
    let text = paragraphs::text(&pages, &body);
    let detected = || detect_language(&text).map(|language| language.code.into());
    let language = options.language.as_deref().map(code_of).or_else(detected);
    let text = hyphens::mend(&text, language.as_deref().unwrap_or(DEFAULT_LANGUAGE));
    Ok(Prose { text, words_left_out, warnings }.into())
}

fn open(bytes: &[u8]) -> Result<Pdf, Cause> {
    if !contains(&bytes[..bytes.len().min(1024)], b"%PDF-") {
        return Err(Cause::NotPdf);
    }
    // Part of a cut-off file can often be recovered, which would pass for the whole.
    let end = bytes.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
    if !contains(&bytes[end.saturating_sub(2048)..end], b"%%EOF") {
        return Err(Cause::corrupt("its end is missing"));
    }
    Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => Cause::Password,
        LoadPdfError::Decryption(_) => Cause::Encrypted,
        LoadPdfError::Invalid => Cause::corrupt("its pages cannot be found"),
    })
}

/// Counts what could not be read, so that the user hears of it.
#[derive(Default)]
struct Survey {
    pages: usize,
    scanned_pages: usize,
    damaged_pages: usize,
    glyphs: usize,
    unknown_glyphs: usize,
}

impl Survey {
    fn add(&mut self, page: &glyphs::Drawn) {
        self.pages += 1;
        // A scanner may stamp a line of text on its picture.
        self.scanned_pages += usize::from(page.picture_share > 0.4 && page.glyphs.len() < 100);
        self.damaged_pages += usize::from(page.damaged);
        self.glyphs += page.glyphs.len();
        self.unknown_glyphs += page.unknown_glyphs;
    }

    /// The warnings, or the cause if there is nothing worth reading.
    fn verdict(&self) -> Result<Vec<String>, Cause> {
        let Self { pages, scanned_pages, damaged_pages, glyphs, unknown_glyphs } = *self;
        if unknown_glyphs > glyphs {
            return Err(Cause::UnknownGlyphs);
        }
        if glyphs == 0 && damaged_pages > 0 {
            return Err(Cause::corrupt("its pages cannot be unpacked"));
        }
        if glyphs == 0 {
            return Err(if scanned_pages > 0 { Cause::Scan } else { Cause::NoGlyphs });
        }
        let warnings = [
            (scanned_pages * 5 >= pages).then(|| {
                format!(
                    "{scanned_pages} of {pages} pages are only a scan, and were not read; {OCR}"
                )
            }),
            (damaged_pages > 0).then(|| {
                format!("{damaged_pages} of {pages} pages are corrupt, and were not read")
            }),
            (unknown_glyphs * 20 > glyphs).then(|| {
                "some text is missing, since its fonts do not say which letters they show".into()
            }),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }
}

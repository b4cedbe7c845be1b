//! PDF. A PDF only says where each glyph goes, so the text is rebuilt in steps:
//!
//! glyphs → lines → without page furniture → in column order → paragraphs → whole words

mod columns;
mod furniture;
mod glyphs;
mod hyphens;
mod lines;
mod paragraphs;

use crate::support::{Content, PROTECTED, Reading, contains, corrupt};
use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use lines::Line;

const OCR: &str = "run it through text recognition (OCR) first";

pub(crate) fn read(bytes: &[u8]) -> Reading {
    let pdf = open(bytes)?;
    let cache = InterpreterCache::new();
    let mut survey = Survey::default();
    let mut pages: Vec<Vec<Line>> = Vec::new();
    for page in pdf.pages().iter() {
        let drawn = glyphs::draw(page, &cache);
        survey.add(&drawn);
        pages.push(lines::lines(&drawn.glyphs));
    }
    let warnings = survey.verdict()?;

    let body = lines::Body::of(&pages);
    furniture::remove(&mut pages, &body);
    let pages: Vec<Vec<Line>> = pages.into_iter().map(columns::in_reading_order).collect();
    let text = hyphens::mend(&paragraphs::paragraphs(&pages, &body).join("\n\n"));
    Ok(Content::Text { text, warnings })
}

fn open(bytes: &[u8]) -> Result<Pdf, String> {
    if !contains(&bytes[..bytes.len().min(1024)], b"%PDF-") {
        return Err("the file is not a PDF, despite its name".into());
    }
    // Part of a cut-off file can often be recovered, which would pass for the whole.
    let end = bytes.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
    if !contains(&bytes[end.saturating_sub(2048)..end], b"%%EOF") {
        return Err(corrupt("its end is missing"));
    }
    Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => PROTECTED.into(),
        LoadPdfError::Decryption(_) => {
            "the file is encrypted; save a copy without protection".into()
        }
        LoadPdfError::Invalid => corrupt("its pages cannot be found"),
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
    fn verdict(&self) -> Result<Vec<String>, String> {
        let Self { pages, scanned_pages, damaged_pages, glyphs, unknown_glyphs } = *self;
        if unknown_glyphs > glyphs {
            return Err(format!("the PDF's fonts do not say which letters they show; {OCR}"));
        }
        if glyphs == 0 && damaged_pages > 0 {
            return Err(corrupt("its pages cannot be unpacked"));
        }
        if glyphs == 0 {
            let cause = if scanned_pages > 0 {
                "is only a scan, with no text"
            } else {
                "has no text, and may be only a scan"
            };
            return Err(format!("the PDF {cause}; {OCR}"));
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

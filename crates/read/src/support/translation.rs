//! What TMX and XLIFF have in common.

use super::Reading;
use super::blocks::Blocks;
use super::xml::Xml;
use std::collections::BTreeSet;

/// Gathers the English segments of a bilingual file.
#[derive(Default)]
pub(crate) struct EnglishSide {
    blocks: Blocks,
    languages: BTreeSet<String>,
}

impl EnglishSide {
    /// Whether a language code is English. It is kept, to name the languages of a file that has no English.
    pub(crate) fn is_english(&mut self, code: &str) -> bool {
        if !code.is_empty() {
            self.languages.insert(code.into());
        }
        is_english(code)
    }

    /// Adds the rest of the open element as a block.
    pub(crate) fn push_segment(&mut self, xml: &mut Xml<'_>) -> Result<(), String> {
        // These hold the original file's markup: around words, or in the place of one.
        let segment = xml.text(|name| match name {
            "bpt" | "ept" | "it" | "ut" => Some(""),
            "ph" | "x" => Some(" "),
            _ => None,
        })?;
        for line in segment.lines() {
            self.blocks.push(line);
            self.blocks.end_line();
        }
        self.blocks.end_block();
        Ok(())
    }

    pub(crate) fn finish(self) -> Reading {
        if self.languages.is_empty() || self.languages.iter().any(|code| is_english(code)) {
            return Ok(self.blocks.finish().into());
        }
        Err(format!(
            "the file has no English side, only {}",
            Vec::from_iter(self.languages).join(", ")
        ))
    }
}

fn is_english(code: &str) -> bool {
    let language = code.split(['-', '_']).next().unwrap_or(code);
    ["en", "eng", "english"].iter().any(|english| language.eq_ignore_ascii_case(english))
}

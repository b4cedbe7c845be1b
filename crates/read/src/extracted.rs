//! What goes into reading, and what comes out.

use crate::{Translation, Unpaired, language};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The text of a file, or of one row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtractedText {
    /// The file's name, as in `manual.pdf`, `pack.zip/manual.pdf` or `tickets.csv, row 7`.
    pub name: String,
    /// In NFC. Lines end in `\n`. Blank lines part paragraphs, headings, list items, cells and segments.
    pub text: String,
    pub kind: TextKind,
    /// Sentences for the user, which do not repeat the name.
    pub warnings: Vec<String>,
    /// The ISO 639-1 code of the text's language, if the text or the file's labels tell it.
    pub language: Option<String>,
    /// For a PDF, the byte at which each page starts. A page without text starts where the next one does.
    pub page_starts: Vec<usize>,
    /// The bytes that the file sets as code inside its prose, in order.
    pub code: Vec<Range<usize>>,
    /// The other side of an aligned file, or why there is none.
    pub translation: Result<Translation, Unpaired>,
}

impl ExtractedText {
    /// Prose, of which nothing more is known yet.
    pub(crate) fn new(name: String, text: String) -> Self {
        Self {
            name,
            text,
            kind: TextKind::Prose,
            warnings: Vec::new(),
            language: None,
            page_starts: Vec::new(),
            code: Vec::new(),
            translation: Err(Unpaired::NotAligned),
        }
    }

    /// Notes the text's language, with a warning if no parser will understand it.
    pub(crate) fn with_language(mut self, found: Option<language::Language>) -> Self {
        self.language = found.map(|language| language.code.into());
        self.warnings.extend(found.and_then(language::warning));
        self
    }

    /// Each translated segment of an aligned file, once, with its translation.
    pub fn segment_pairs(&self) -> Result<Vec<(&str, &str)>, Unpaired> {
        let translation = self.translation.as_ref().map_err(Unpaired::clone)?;
        let pairs = translation.segments.iter().filter_map(|pair| {
            Some((self.text.get(pair.source.clone())?, translation.text.get(pair.target.clone())?))
        });
        Ok(pairs.collect())
    }
}

/// Whether a text still has to be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextKind {
    Prose,
    Conllu,
}

/// The user's choices about reading. A language is anything that [`Language::named`](crate::Language::named) knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// The column of a table that holds the text: its heading in any letter case, or its number from 1.
    /// Without one, the evident column is taken.
    pub text_column: Option<String>,
    /// The side of an aligned file to read, and the language by which a PDF's broken words are mended.
    /// Without one, the side is English if there is one, and otherwise the source.
    pub language: Option<String>,
    /// The side of an aligned file that is the translation. A file in more than two languages needs it.
    pub target: Option<String>,
    /// Without `language`, read an aligned file's source even if another side is English.
    pub source_first: bool,
}

/// A file from inside an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchiveMember {
    /// The archive's name, a slash, and the path inside it.
    pub name: String,
    pub bytes: Vec<u8>,
}

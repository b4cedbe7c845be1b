//! Tells Termsift's own files by their content, so that none is taken for a document.

use serde::{Deserialize, Serialize};

/// So many bytes at the start of a file are enough to tell.
const TELLING_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OwnFile {
    Project,
    Counts,
    /// An exported list of candidates, pairs or quality figures.
    Results,
    /// An exported glossary, or TBX from any tool.
    Termbase,
}

impl OwnFile {
    /// As in "it is …".
    pub fn description(self) -> &'static str {
        match self {
            Self::Project => "a Termsift project",
            Self::Counts => "a file of page counts",
            Self::Results => "a list that Termsift exported",
            Self::Termbase => "a termbase",
        }
    }
}

/// It does not look into a workbook, whose first row can be given to [`recognise_header`].
pub fn recognise(bytes: &[u8]) -> Option<OwnFile> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(TELLING_BYTES)]);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    let compact: String = start.split_whitespace().collect();
    let has = |part: &str| compact.contains(part);
    match start.chars().next()? {
        '{' if has(r#""format":"termsift-project""#) => Some(OwnFile::Project),
        '{' if has(r#""format":"termsift-counts""#) => Some(OwnFile::Counts),
        '{' => {
            let lists = [r#""candidates":["#, r#""entries":["#, r#""pairs":["#, r#""measures":["#];
            let fields = [r#""contrast_freq":"#, r#""equivalents":"#, r#""a_x":"#, r#""p100":"#];
            (lists.into_iter().any(has) && fields.into_iter().any(has)).then_some(OwnFile::Results)
        }
        '<' if has(r#"<metaname="generator"content="Termsift">"#) => Some(OwnFile::Results),
        '<' => {
            let mut tags = start.split('<').skip(1);
            let root = tags.find(|tag| !tag.starts_with(['?', '!']))?;
            let name = root.split(|letter: char| letter.is_whitespace() || letter == '>').next()?;
            matches!(name, "martif" | "tbx").then_some(OwnFile::Termbase)
        }
        _ => {
            let header = start.lines().next()?;
            // Columns for a terminal are parted by runs of spaces.
            let cells = header.split([',', ';', '\t']).flat_map(|cell| cell.split("  "));
            recognise_header(cells.map(|cell| cell.trim_matches([' ', '"'])))
        }
    }
}

/// By the headings of a table.
pub fn recognise_header<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<OwnFile> {
    let cells: Vec<&str> = cells.into_iter().filter(|cell| !cell.is_empty()).take(3).collect();
    match cells[..] {
        ["rank", "term", "key" | "freq"] | ["a_x", "b", "a_y"] | ["measure", "f1", "ap"] => {
            Some(OwnFile::Results)
        }
        ["Term", "Other terms", "Pages"] => Some(OwnFile::Results),
        ["ID", term, _] if term.starts_with("Term (") => Some(OwnFile::Termbase),
        _ => None,
    }
}

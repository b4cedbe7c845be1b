//! Tables as rows of cells, and what their headings say.

use crate::Language;
use crate::vocabulary::WordList;
use serde::{Deserialize, Serialize};

/// How many rows of titles may stand above a header.
pub(crate) const MAX_TITLE_ROWS: usize = 6;

/// A visible sheet of a workbook, or all of a CSV or TSV file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty for CSV and TSV.
    pub name: String,
    pub rows: Vec<TableRow>,
}

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    /// Its number in a spreadsheet, from 1.
    pub number: usize,
    /// Without white space at their ends. Rows may differ in length.
    pub cells: Vec<String>,
}

impl TableRow {
    /// The cell in a column, from 0; empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether it is the header of a ranking, a glossary or an index that Termsift exported.
    pub(crate) fn heads_an_export(&self) -> bool {
        match [0, 1, 2, 3].map(|column| self.cell(column)) {
            ["rank", "term", "key", "head"] | ["Term", "Other terms", "Pages", ""] => true,
            ["ID", term, ..] => {
                term.starts_with("Term (") && self.cells.iter().any(|it| it == "Definition source")
            }
            _ => false,
        }
    }
}

/// A heading in lower case, with single spaces between its words.
pub(crate) fn heading_key(cell: &str) -> String {
    let words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The language that a heading names, and the key of the rest: `French`, `fr-CA`, `Term (fr)`, `English text`.
pub(crate) fn heading_language(cell: &str) -> Option<(Language, String)> {
    let key = heading_key(cell.get(..cell.len().min(60))?);
    let words: Vec<&str> = key.split(' ').collect();
    let language = |word: &str| {
        // `id` and `cat` are codes too.
        let is_meant = |language: &Language| language.is_supported() || word.len() != 3;
        Language::named(word).filter(is_meant).filter(|_| !WordList::OTHER_HEADINGS.has(word))
    };
    match words[..] {
        [name] => Some((language(name)?, String::new())),
        [name, region] if region.len() == 2 && language(name).is_some() => {
            Some((language(name)?, String::new()))
        }
        [name, rest] if language(name).is_some() => Some((language(name)?, rest.into())),
        [rest, name] => Some((language(name)?, rest.into())),
        [rest, name, region] if region.len() == 2 => Some((language(name)?, rest.into())),
        _ => None,
    }
}

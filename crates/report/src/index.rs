//! An index: each term, with the documents and pages on which it occurs.

use serde::{Deserialize, Serialize};

use crate::table::{Cell, Table};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Index {
    pub title: String,
    pub language: String,
    pub entries: Vec<IndexEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexEntry {
    pub term: String,
    /// Its concept's other terms, whose places it includes.
    pub also: Vec<String>,
    pub places: Vec<IndexPlace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IndexPlace {
    pub document: String,
    /// Rising, each once; none in a document without pages.
    pub pages: Vec<u32>,
}

impl IndexEntry {
    /// As in `manual.pdf: 3, 7–9; notes.txt`.
    pub(crate) fn locators(&self) -> String {
        let span = |run: &[u32]| match run {
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        };
        let locator = |IndexPlace { document, pages }: &IndexPlace| {
            let spans: Vec<_> = pages.chunk_by(|a, b| a + 1 == *b).map(span).collect();
            if spans.is_empty() {
                document.clone()
            } else {
                format!("{document}: {}", spans.join(", "))
            }
        };
        self.places.iter().map(locator).collect::<Vec<_>>().join("; ")
    }
}

impl Index {
    pub(crate) fn table(self) -> Table<'static> {
        let row = |entry: IndexEntry| {
            let locators = entry.locators();
            [entry.term, entry.also.join("; "), locators].map(Cell::from).into()
        };
        Table::new("Index", ["Term", "Other terms", "Pages"], self.entries.into_iter().map(row))
    }
}

//! A glossary as rows and columns, for the formats that are tables.

use crate::{Entry, Glossary};
use std::borrow::Cow;

/// One value in a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    Empty,
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<f64> for Cell<'_> {
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Number(number) } else { Self::Empty }
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

type Column = (&'static str, fn(&Entry) -> Cell<'_>);

const BEFORE_SCORES: [Column; 7] = [
    ("term", |entry| entry.term.as_str().into()),
    ("key", |entry| entry.key.as_str().into()),
    ("head", |entry| entry.head.as_str().into()),
    ("forms", |entry| entry.counted_forms().into()),
    ("freq", |entry| f64::from(entry.freq).into()),
    ("docs", |entry| f64::from(entry.docs).into()),
    ("contrast_freq", |entry| f64::from(entry.contrast_freq).into()),
];

/// These appear only if some entry fills them.
const AFTER_SCORES: [Column; 6] = [
    ("chance", |entry| entry.chance.into()),
    ("abbreviations", |entry| entry.abbreviations.join("; ").into()),
    ("variants", |entry| entry.variants.join("; ").into()),
    ("status", |entry| entry.status.map(|status| status.name()).into()),
    ("note", |entry| entry.note.as_deref().into()),
    ("example", |entry| entry.example.as_deref().into()),
];

pub(crate) struct Table<'a> {
    glossary: &'a Glossary,
    filled: Vec<Column>,
}

impl<'a> Table<'a> {
    pub(crate) fn of(glossary: &'a Glossary) -> Self {
        let is_filled =
            |(_, cell): &Column| glossary.entries.iter().any(|entry| cell(entry) != Cell::Empty);
        Self { glossary, filled: AFTER_SCORES.into_iter().filter(is_filled).collect() }
    }

    pub(crate) fn header(&self) -> impl Iterator<Item = &str> {
        std::iter::once("rank")
            .chain(BEFORE_SCORES.map(|(name, _)| name))
            .chain(self.glossary.measures.iter().map(String::as_str))
            .chain(self.filled.iter().map(|(name, _)| *name))
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Cell<'a>>> {
        self.glossary.entries.iter().zip(1u32..).map(|(entry, rank)| {
            let measures = 0..self.glossary.measures.len();
            std::iter::once(f64::from(rank).into())
                .chain(BEFORE_SCORES.iter().map(|(_, cell)| cell(entry)))
                .chain(measures.map(|measure| entry.scores.get(measure).copied().into()))
                .chain(self.filled.iter().map(|(_, cell)| cell(entry)))
        })
    }
}

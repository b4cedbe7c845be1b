//! Rows and columns, for the formats that are tables.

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

/// Its rows are made as they are written.
pub(crate) struct Table<'a> {
    /// For a sheet of a workbook.
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    pub name: &'static str,
    pub header: Vec<String>,
    pub rows: Box<dyn Iterator<Item = Vec<Cell<'static>>> + 'a>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(
        name: &'static str,
        header: impl IntoIterator<Item: Into<String>>,
        rows: impl Iterator<Item = Vec<Cell<'static>>> + 'a,
    ) -> Self {
        Self { name, header: header.into_iter().map(Into::into).collect(), rows: Box::new(rows) }
    }
}

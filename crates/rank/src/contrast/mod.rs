//! The contrastive corpus d̄: the built-in table, the user's own texts, or both summed.

mod build;
mod format;
mod table;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::document::Size;
use crate::text::{Count, Key, Text, UNKNOWN, Vocabulary};
pub use table::ContrastTable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ContrastMode {
    #[default]
    BuiltIn,
    Own,
    Both,
}

#[derive(Clone)]
pub(crate) struct Contrast {
    pub table: Option<Arc<ContrastTable>>,
    pub own: Option<Arc<Text>>,
}

impl Contrast {
    pub(crate) fn size(&self) -> Size {
        let table = self.table.iter().map(|table| table.summary().total);
        table.chain(self.own.iter().map(|text| text.size)).sum()
    }

    /// A function from keys of the domain's vocabulary to their count here.
    pub(crate) fn counter(&self, domain: &Vocabulary) -> impl FnMut(&[Key]) -> Count {
        let mut table =
            self.table.as_ref().map(|table| (table, Translator::new(domain, &table.vocabulary)));
        let mut own =
            self.own.as_ref().map(|text| (text, Translator::new(domain, &text.vocabulary)));
        move |keys| {
            let a = table
                .as_mut()
                .map(|(table, to)| table.count_keys(to.translate(keys)))
                .unwrap_or_default();
            let b =
                own.as_mut().map(|(text, to)| text.count(to.translate(keys))).unwrap_or_default();
            Count { f: a.f.saturating_add(b.f), df: a.df.saturating_add(b.df) }
        }
    }
}

/// Turns one vocabulary's keys into another's.
pub(crate) struct Translator {
    keys: Vec<Key>,
    buffer: Vec<Key>,
}

impl Translator {
    pub(crate) fn new(from: &Vocabulary, to: &Vocabulary) -> Self {
        let keys = from.words().map(|word| to.key(word).unwrap_or(UNKNOWN)).collect();
        Self { keys, buffer: Vec::new() }
    }

    pub(crate) fn translate(&mut self, keys: &[Key]) -> &[Key] {
        self.buffer.clear();
        self.buffer.extend(
            keys.iter().map(|&key| self.keys.get(key as usize).copied().unwrap_or(UNKNOWN)),
        );
        &self.buffer
    }
}

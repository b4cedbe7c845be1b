//! The contrastive corpus d̄: the built-in table, the user's own texts, or both summed.

mod backing;
mod build;
mod format;
mod origin;
mod table;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::document::Size;
use crate::text::{Count, Key, Text, UNKNOWN, Vocabulary};
pub use origin::{Mismatch, Origin};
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
    pub(crate) fn counter(&self, domain: &Vocabulary) -> impl Fn(&[Key]) -> Count {
        let table =
            self.table.as_ref().map(|table| (table, Translator::new(domain, &table.vocabulary)));
        let own = self.own.as_ref().map(|text| (text, Translator::new(domain, &text.vocabulary)));
        move |keys| {
            let a = table
                .as_ref()
                .map(|(table, to)| table.count_keys(to.translate(keys)))
                .unwrap_or_default();
            let b = own
                .as_ref()
                .map(|(text, to)| text.count(&to.translate(keys).collect::<Vec<_>>()))
                .unwrap_or_default();
            Count { f: a.f.saturating_add(b.f), df: a.df.saturating_add(b.df) }
        }
    }
}

/// The built-in table as a source of page counts for a corpus.
pub(crate) struct GeneralCounts {
    table: Arc<ContrastTable>,
    translator: Translator,
}

impl GeneralCounts {
    pub(crate) fn new(table: Arc<ContrastTable>, corpus: &Vocabulary) -> Self {
        Self { translator: Translator::new(corpus, &table.vocabulary), table }
    }

    pub(crate) fn is_from(&self, table: &Arc<ContrastTable>) -> bool {
        Arc::ptr_eq(&self.table, table)
    }

    /// f_d̄ of the corpus's keys.
    pub(crate) fn f(&self, keys: &[Key]) -> u32 {
        self.table.count_keys(self.translator.translate(keys)).f
    }

    pub(crate) fn sentences(&self) -> u32 {
        self.table.summary().total.sentences
    }
}

/// Turns one vocabulary's keys into another's.
pub(crate) struct Translator {
    keys: Vec<Key>,
}

impl Translator {
    pub(crate) fn new(from: &Vocabulary, to: &Vocabulary) -> Self {
        let keys = from.entries().map(|entry| to.key(entry).unwrap_or(UNKNOWN)).collect();
        Self { keys }
    }

    pub(crate) fn translate(&self, keys: &[Key]) -> impl Iterator<Item = Key> {
        keys.iter().map(|key| self.keys.get(key.index()).copied().unwrap_or(UNKNOWN))
    }
}

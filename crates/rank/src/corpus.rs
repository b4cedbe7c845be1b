//! A set of documents that can grow and shrink.

use std::sync::Arc;

use termsift_parse::Parsed;

use crate::document::{ParsedDocument, Part, Summary};
use crate::language::Language;
use crate::text::Text;

/// Documents in the order of their names, whatever the order in which they came.
#[derive(Clone, Default)]
pub struct Corpus {
    documents: Vec<Arc<ParsedDocument>>,
    text: Option<Arc<Text>>,
}

impl Corpus {
    /// Adds a document. One with the same name stays.
    pub fn add(&mut self, name: impl Into<String>, text: impl Into<String>, parsed: Parsed) {
        self.insert(ParsedDocument {
            name: name.into(),
            text: text.into(),
            parsed,
            ..Default::default()
        });
    }

    /// The same for a document with passages to leave out.
    pub fn insert(&mut self, new: ParsedDocument) {
        let at =
            self.documents.partition_point(|old| (&old.name, &old.text) < (&new.name, &new.text));
        self.documents.insert(at, Arc::new(new));
        self.text.take();
    }

    /// Removes the documents with this name, and says whether there was one.
    pub fn remove(&mut self, name: &str) -> bool {
        let removed = self.documents.extract_if(.., |document| document.name == name).count() > 0;
        if removed {
            self.text.take();
        }
        removed
    }

    pub fn documents(&self) -> &[Arc<ParsedDocument>] {
        &self.documents
    }

    /// The size of each document and of all.
    pub fn summary(&self) -> Summary {
        let part = |document: &Arc<ParsedDocument>| Part {
            name: document.name.clone(),
            size: document.size(),
        };
        self.documents.iter().map(part).collect()
    }

    /// Its index, if that has been made in this way.
    pub(crate) fn indexed(&self, language: &Arc<Language>, leave_out: bool) -> Option<&Arc<Text>> {
        self.text
            .as_ref()
            .filter(|text| Arc::ptr_eq(&text.language, language) && text.leave_out == leave_out)
    }

    pub(crate) fn index(&mut self, language: &Arc<Language>, leave_out: bool) -> Arc<Text> {
        // A stale index goes before the new one is made, so that memory never holds both.
        self.text = self.indexed(language, leave_out).cloned();
        let new = || Arc::new(Text::new(self.documents.clone(), language.clone(), leave_out));
        self.text.get_or_insert_with(new).clone()
    }
}

//! A set of documents that can grow and shrink.

use std::sync::{Arc, OnceLock};

use termsift_parse::Parsed;

use crate::document::{Document, Part, Summary};
use crate::text::Text;

/// Documents in the order of their names, whatever the order in which they came.
#[derive(Clone, Default)]
pub struct Corpus {
    documents: Vec<Arc<Document>>,
    text: OnceLock<Arc<Text>>,
}

impl Corpus {
    /// Adds a document. One with the same name stays.
    pub fn add(&mut self, name: impl Into<String>, text: impl Into<String>, parsed: Parsed) {
        let new = Document { name: name.into(), text: text.into(), parsed };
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

    pub fn documents(&self) -> &[Arc<Document>] {
        &self.documents
    }

    /// The size of each document and of all.
    pub fn summary(&self) -> Summary {
        let part =
            |document: &Arc<Document>| Part { name: document.name.clone(), size: document.size() };
        self.documents.iter().map(part).collect()
    }

    pub(crate) fn is_indexed_as(&self, text: &Arc<Text>) -> bool {
        self.text.get().is_some_and(|own| Arc::ptr_eq(own, text))
    }

    pub(crate) fn text(&self) -> &Arc<Text> {
        self.text.get_or_init(|| Arc::new(Text::new(self.documents.clone())))
    }
}

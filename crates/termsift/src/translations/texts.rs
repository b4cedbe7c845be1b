//! The translations that a session has been given.

use std::collections::{BTreeSet, HashMap};

use termsift_parse::Parsed;
use termsift_project::{Document, Role, SegmentPair, Translation};
use termsift_rank::{Engine, ParsedDocument};

/// What is kept of a translation beside its text, which the target's engine holds.
pub(super) struct Pairing {
    /// The translation's own file, if it has one.
    pub file: String,
    /// Empty if the sentences are yet to be aligned.
    pub segments: Vec<SegmentPair>,
}

/// The target side of a session. A translation goes by the name of its source.
#[derive(Default)]
pub(crate) struct Translations {
    pub engine: Engine,
    pub(super) pairings: HashMap<String, Pairing>,
    /// The documents that have a translation, whether or not it can be paired.
    pub(super) translated: BTreeSet<String>,
    staged: Vec<(ParsedDocument, Pairing)>,
    staged_names: Vec<String>,
}

impl Translations {
    /// For each document that is staged.
    pub(crate) fn note(&mut self, document: &Document) {
        if document.role == Role::Domain && document.translation.is_some() {
            self.staged_names.push(document.name.clone());
        }
    }

    pub(crate) fn stage(&mut self, source: &str, translation: Translation, parsed: Parsed) {
        let Translation { name: file, text, segments, .. } = translation;
        let (name, code, excluded) = (source.into(), Vec::new(), Vec::new());
        let document = ParsedDocument { name, text, parsed, code, excluded };
        self.staged.push((document, Pairing { file, segments }));
    }

    pub(crate) fn unstage(&mut self) {
        self.staged_names.clear();
        self.staged.clear();
    }

    /// For any change of the documents.
    pub(crate) fn commit<'a>(&mut self, removed: impl Iterator<Item = &'a str>) {
        for name in removed {
            self.engine.domain.remove(name);
            self.pairings.remove(name);
            self.translated.remove(name);
        }
        self.translated.extend(self.staged_names.drain(..));
        for (document, pairing) in self.staged.drain(..) {
            self.pairings.insert(document.name.clone(), pairing);
            self.engine.domain.insert(document);
        }
    }
}

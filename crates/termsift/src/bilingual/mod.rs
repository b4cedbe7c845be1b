//! A project's translations, and what they call its terms.

mod aligned;
mod concordance;
mod consistency;
mod equivalents;

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use termsift_parse::Parsed;
use termsift_project::{Document, Role, SegmentPair, Translation};
use termsift_rank::{Engine, ParsedDocument};

use crate::language::{LanguageData, name_of};
use crate::reviewed::Reviewed;
use crate::session::Session;
use aligned::Aligned;
pub use aligned::AlignmentSummary;
pub use concordance::{ParallelConcordance, ParallelLine, Stretch};
pub use consistency::{InconsistentTerm, UsedTranslation};
pub use equivalents::{CONVINCING, Equivalent, TermPairs};

/// Why there are no term pairs. Languages are codes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoPairs {
    #[error("no document has a translation")]
    NoTranslation,
    #[error("the translations are too short to tell their language")]
    UnknownLanguage,
    #[error("the translations are in {}, which Termsift cannot parse", name_of(.0))]
    Unsupported(String),
    #[error("the documents and their translations are both in {}", name_of(.0))]
    OneLanguage(String),
    #[error("the two sides do not say the same, so they are not translations of each other")]
    Unrelated,
    #[error("the corpora are swapped, and the reference corpus has no translation")]
    Swapped,
    #[error("the translations cannot be ranked: {0}")]
    Unrankable(termsift_rank::RankError),
}

/// What is kept of a translation beside its text, which the target's engine holds.
struct Pairing {
    /// The translation's own file, if it has one.
    file: String,
    /// Empty if the sentences are yet to be aligned.
    segments: Vec<SegmentPair>,
}

/// The target side of a session. A translation goes by the name of its source.
#[derive(Default)]
pub(crate) struct Translations {
    engine: Engine,
    pairings: HashMap<String, Pairing>,
    /// The documents that have a translation, whether or not it can be paired.
    translated: BTreeSet<String>,
    staged: Vec<(ParsedDocument, Pairing)>,
    staged_names: Vec<String>,
    /// Worked out when first asked for. Only documents and languages change it.
    aligned: OnceLock<Result<Aligned, NoPairs>>,
}

impl Translations {
    /// For each document that is staged.
    pub(crate) fn note(&mut self, document: &Document) {
        if document.role == Role::Domain && document.translation.is_some() {
            self.staged_names.push(document.name.clone());
        }
    }

    pub(crate) fn unstage(&mut self) {
        self.staged_names.clear();
        self.staged.clear();
    }

    /// For any change of the documents.
    pub(crate) fn commit<'a>(&mut self, removed: impl Iterator<Item = &'a str>) {
        self.aligned.take();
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

/// Both sides, ready for questions.
#[derive(Clone, Copy)]
struct Sides<'a> {
    reviewed: &'a Reviewed,
    aligned: &'a Aligned,
}

impl Session {
    pub fn set_target_language(&mut self, data: LanguageData) {
        data.install(&mut self.translations.engine);
        self.translations.aligned.take();
    }

    /// Hands over the translation of a staged document of the domain.
    pub fn stage_translation(&mut self, source: &str, translation: Translation, parsed: Parsed) {
        let Translation { name: file, text, segments, .. } = translation;
        let (name, code, excluded) = (source.into(), Vec::new(), Vec::new());
        let document = ParsedDocument { name, text, parsed, code, excluded };
        self.translations.staged.push((document, Pairing { file, segments }));
    }

    fn sides(&self) -> Result<Sides<'_>, NoPairs> {
        let translations = &self.translations;
        let reviewed = self.reviewed.as_ref().filter(|_| !translations.translated.is_empty());
        let reviewed = reviewed.ok_or(NoPairs::NoTranslation)?;
        if translations.pairings.is_empty() {
            return Err(self
                .target_language
                .clone()
                .map_or(NoPairs::UnknownLanguage, NoPairs::Unsupported));
        }
        if self.ranks_the_contrast() {
            return Err(NoPairs::Swapped);
        }
        let aligned = translations.aligned.get_or_init(|| Aligned::new(&self.engine, translations));
        Ok(Sides { reviewed, aligned: aligned.as_ref().map_err(Clone::clone)? })
    }

    pub fn alignment_summary(&self) -> Result<AlignmentSummary, NoPairs> {
        Ok(self.sides()?.aligned.summary.clone())
    }
}

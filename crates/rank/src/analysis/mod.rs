//! The results for one state of the inputs, and every question that can be asked of them.

mod compare;
mod concordance;
mod learned;
mod pairs;
mod variants;
mod wanted;

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::candidates::PartOfSpeech;
use crate::contrast::GeneralCounts;
use crate::counts::Both;
use crate::document::{ParsedDocument, Size};
use crate::facts::Facts;
use crate::ids::CandidateId;
use crate::language::Language;
use crate::measures::{self, Explanation, Measure};
use crate::omissions::Omission;
use crate::settings::Settings;
use crate::statistics::Column;
use crate::text::{Count, Form, Key};
use crate::unithood::Override;
use crate::unithood::merge::Units;
use crate::zipf::ZipfFit;
pub use compare::FrequencyCut;
pub use concordance::{DocumentsWith, Passage, Place};
pub use wanted::Budget;

/// A snapshot that is cheap to clone.
///
/// A [`CandidateId`] holds within one analysis only, and a method given another's may panic.
#[derive(Clone)]
pub struct Analysis {
    pub(crate) facts: Facts,
    pub(crate) units: Arc<Units>,
    pub(crate) general: Option<Arc<GeneralCounts>>,
    pub(crate) overrides: Arc<[Override]>,
    pub(crate) columns: Vec<Arc<OnceLock<Column>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// Its commonest spelling, in its usual letter case.
    pub term: String,
    /// Its dictionary form.
    pub headword: String,
    pub part_of_speech: PartOfSpeech,
    pub key: String,
    /// The key of its head word.
    pub head: String,
    /// The most frequent first.
    pub forms: Vec<Form>,
    pub freq: u32,
    pub docs: u32,
    pub contrast_freq: u32,
    pub words: usize,
    pub proper_name: bool,
}

impl Analysis {
    /// The number of candidates.
    pub fn len(&self) -> usize {
        self.facts.candidates.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every candidate, by falling frequency and then by key.
    pub fn ids(
        &self,
    ) -> impl ExactSizeIterator<Item = CandidateId> + DoubleEndedIterator + Clone + use<> {
        self.facts.candidates.ids()
    }

    /// The candidate with this [`CandidateId::index`], if there are so many.
    pub fn id(&self, index: usize) -> Option<CandidateId> {
        (index < self.len()).then(|| CandidateId::new(index))
    }

    pub fn language(&self) -> &Language {
        &self.facts.text.language
    }

    /// The same candidates and counts, scored with the evidences, smoothing, θ and length factor of `other`.
    pub fn rescored(&self, other: &Settings) -> Analysis {
        let Settings { evidences, smoothing, theta, length_factor, .. } = *other;
        let mut rescored = self.clone();
        rescored.facts.settings =
            Settings { evidences, smoothing, theta, length_factor, ..self.settings().clone() };
        for (measure, column) in Measure::ALL.iter().zip(&mut rescored.columns) {
            if !(measure.definition().scores_alike)(&self.facts, &rescored.facts) {
                *column = Arc::default();
            }
        }
        rescored
    }

    pub fn settings(&self) -> &Settings {
        &self.facts.settings
    }

    /// The documents that were ranked, in the order of their names.
    pub fn documents(&self) -> &[Arc<ParsedDocument>] {
        &self.facts.text.documents
    }

    /// The passages of one of [`Analysis::documents`] that are not counted, in reading order.
    pub fn omissions(&self, document: usize) -> &[Omission] {
        self.facts.text.omissions.get(document).map_or(&[], Vec::as_slice)
    }

    pub fn sizes(&self) -> Both<Size> {
        self.facts.counts.sizes
    }

    pub fn candidate(&self, a: CandidateId) -> Candidate {
        let Both { domain, contrast } = self.counts(a);
        Candidate {
            term: self.term(a).into(),
            headword: self.headword(a),
            part_of_speech: self.part_of_speech(a),
            key: self.key(a),
            head: self.head(a).into(),
            forms: self.forms(a),
            freq: domain.f,
            docs: domain.df,
            contrast_freq: contrast.f,
            words: self.words(a),
            proper_name: self.is_proper_name(a),
        }
    }

    pub fn term(&self, a: CandidateId) -> &str {
        self.facts.candidates.term(a)
    }

    /// Its dictionary form: uninflected, and without the capitals of a heading or a sentence.
    pub fn headword(&self, a: CandidateId) -> String {
        self.facts.candidates.headword(a)
    }

    pub fn part_of_speech(&self, a: CandidateId) -> PartOfSpeech {
        self.facts.candidates.part_of_speech(a)
    }

    pub fn key(&self, a: CandidateId) -> String {
        self.facts.text.key_text(self.facts.candidates.keys(a))
    }

    pub fn head(&self, a: CandidateId) -> &str {
        self.facts.text.vocabulary.word(self.facts.candidates.head(a))
    }

    pub fn forms(&self, a: CandidateId) -> Vec<Form> {
        self.facts.text.forms(self.facts.candidates.places(a), self.words(a))
    }

    pub fn counts(&self, a: CandidateId) -> Both<Count> {
        self.facts.counts.of(a)
    }

    pub fn words(&self, a: CandidateId) -> usize {
        self.facts.candidates.length(a)
    }

    pub fn is_proper_name(&self, a: CandidateId) -> bool {
        self.facts.text.is_proper_name(self.facts.candidates.places(a), self.words(a))
    }

    /// The longer candidates that contain this one, the most frequent first.
    pub fn containing(&self, a: CandidateId) -> Vec<CandidateId> {
        self.facts.candidates.holders(a).to_vec()
    }

    /// The word that names its family: its head, or the last part of that if it is a closed compound.
    pub fn family(&self, a: CandidateId) -> &str {
        self.facts.candidates.family(a)
    }

    /// The other candidates of its family, the most frequent first.
    pub fn same_head(&self, a: CandidateId) -> Vec<CandidateId> {
        self.ids().filter(|&b| b != a && self.family(b) == self.family(a)).collect()
    }

    /// The candidate with exactly this key.
    pub fn find_key(&self, key: &str) -> Option<CandidateId> {
        let keys: Option<Vec<Key>> =
            key.split(' ').map(|word| self.facts.text.vocabulary.key_shown_as(word)).collect();
        self.facts.candidates.number(&keys?)
    }

    /// The candidate that a user most likely means by a written form, in any case or number.
    pub fn find(&self, written: &str) -> Option<CandidateId> {
        self.find_all(written).first().copied()
    }

    /// Every candidate that a written form can stand for, as an entry of a stop list does.
    pub fn find_all(&self, written: &str) -> Vec<CandidateId> {
        let sequences = self.facts.text.sequences_for(written);
        sequences.iter().filter_map(|keys| self.facts.candidates.number(keys)).collect()
    }

    /// For each candidate, whether it equals one of the entries, compared by key.
    pub fn listed(&self, entries: &[impl AsRef<str>]) -> Vec<bool> {
        let mut listed = vec![false; self.len()];
        entries
            .iter()
            .flat_map(|entry| self.find_all(entry.as_ref()))
            .for_each(|a| listed[a] = true);
        listed
    }

    /// Scores and ranks, worked out on first use and kept until something that they use changes.
    pub fn column(&self, measure: Measure) -> &Column {
        let scores = || Column::new((measure.definition().scores)(&self.facts));
        self.columns[measure as usize].get_or_init(scores)
    }

    pub fn explain(&self, a: CandidateId) -> Explanation {
        measures::explain(&self.facts, a)
    }

    /// The Zipf-Mandelbrot fits, whether or not the settings let OT use them.
    pub fn zipf_fits(&self) -> &Both<ZipfFit> {
        &self.facts.counts.fits
    }
}

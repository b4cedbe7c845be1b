//! What the user asks of a list.

use serde::{Deserialize, Serialize};
use termsift_project::{PartOfSpeech, Review};
use termsift_rank::Measure;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SortBy {
    Term,
    Freq,
    ContrastFreq,
    Score(Measure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// No verdict yet, and not a known term.
    Open,
    Accepted,
    Rejected,
    Known,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Open, Self::Accepted, Self::Rejected, Self::Known];

    pub fn name(self) -> &'static str {
        ["open", "accepted", "rejected", "known"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub sort: SortBy,
    /// Turns round the natural order: terms from A, numbers from the highest.
    pub reversed: bool,
    /// A part of a term or, with `*` for any letters, the whole of it.
    pub search: String,
    pub min_freq: u32,
    /// The fewest and the most words.
    pub words: (u32, u32),
    pub proper_names: Option<bool>,
    /// `Noun` takes in proper nouns.
    pub part_of_speech: Option<PartOfSpeech>,
    /// The name of a document in which the term occurs.
    pub document: Option<String>,
    /// Only what occurs in the documents that were added last, and in no earlier one.
    pub only_new: bool,
    /// A candidate, by key or as written: it and those with its head.
    pub family: Option<String>,
    pub status: Option<Status>,
    pub hide_known: bool,
    /// Gives each concept one row, also if it matches no candidate.
    pub with_apart: bool,
    /// Whether variants fold in a project whose user has not chosen.
    pub folds_by_default: bool,
}

impl Selection {
    pub const ANY_LENGTH: (u32, u32) = (1, u32::MAX);

    pub fn all_by(measure: Measure) -> Self {
        Self {
            sort: SortBy::Score(measure),
            reversed: false,
            search: String::new(),
            min_freq: 1,
            words: Self::ANY_LENGTH,
            proper_names: None,
            part_of_speech: None,
            document: None,
            only_new: false,
            family: None,
            status: None,
            hide_known: false,
            with_apart: false,
            folds_by_default: false,
        }
    }

    /// Every concept and candidate, in this order and folded alike.
    pub fn unfiltered(&self) -> Self {
        let Self { sort, reversed, folds_by_default, .. } = *self;
        Self { sort, reversed, folds_by_default, with_apart: true, ..Self::all_by(Measure::Ot) }
    }

    pub fn folds(&self, review: &Review) -> bool {
        review.fold_variants.unwrap_or(self.folds_by_default)
    }

    /// For the record that an export keeps, under the command line's names.
    pub(crate) fn record(&self, review: &Review) -> Vec<(String, String)> {
        let measure = if let SortBy::Score(measure) = self.sort { Some(measure) } else { None };
        let known = if self.hide_known { review.known_terms.len() } else { 0 };
        let (fewest, most) = self.words;
        let filters = [
            ("measure", measure.map(|measure| measure.name().into())),
            ("min-freq", Some(self.min_freq.to_string())),
            ("fold-variants", Some(if self.folds(review) { "on" } else { "off" }.into())),
            ("hidden-entries", Some((review.stop_list.len() + known).to_string())),
            ("search", Some(self.search.clone()).filter(|search| !search.is_empty())),
            ("status", self.status.map(|status| status.name().into())),
            ("min-words", (fewest > 1).then(|| fewest.to_string())),
            ("max-words", (most < u32::MAX).then(|| most.to_string())),
            ("proper-names", self.proper_names.map(|it| if it { "only" } else { "hidden" }.into())),
            ("part-of-speech", self.part_of_speech.map(|part| part.name().into())),
            ("document", self.document.clone()),
            ("only-new", self.only_new.then(|| "on".into())),
            ("family", self.family.clone()),
        ];
        filters.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }
}

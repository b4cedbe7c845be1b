//! The plain data that every format is written from.

use serde::{Deserialize, Serialize};

/// A term list, with what is needed to tell how it was made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glossary {
    /// The settings that made the list, as names and values.
    pub settings: Vec<(String, String)>,
    /// The measures' short names (`ot`, `th`, …), in the order of each entry's scores.
    pub measures: Vec<String>,
    /// Spearman's ρ, rows and columns in the order of `measures`; a cell is `None` where undefined.
    pub spearman: Option<Vec<Vec<Option<f64>>>>,
    /// Best first.
    pub entries: Vec<Entry>,
}

/// One term and the ways in which it is written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The preferred form.
    pub term: String,
    pub key: String,
    pub head: String,
    /// Most frequent first.
    pub forms: Vec<Form>,
    pub freq: u32,
    pub docs: u32,
    pub contrast_freq: u32,
    /// In the order of [`Glossary::measures`]; empty for a term that was added by hand.
    pub scores: Vec<f64>,
    /// The chance that this is a term, from 0 to 1.
    pub chance: Option<f64>,
    pub example: Option<String>,
    pub status: Option<Status>,
    pub note: Option<String>,
    /// Other spellings.
    pub variants: Vec<String>,
    pub abbreviations: Vec<String>,
}

/// A written form and how often the text has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    pub text: String,
    pub count: u32,
}

/// A reviewer's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Accepted,
    Rejected,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Rejected => "rejected",
        }
    }
}

impl Entry {
    /// The forms as `rotor (5); rotors (2)`.
    pub(crate) fn counted_forms(&self) -> String {
        let forms = self.forms.iter().map(|form| format!("{} ({})", form.text, form.count));
        forms.collect::<Vec<_>>().join("; ")
    }
}

//! Version 2, with concepts and languages. Frozen, as version 1 is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use super::v1::{Counts, GoldList, Marks, Role, Verdict};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    pub name: String,
    pub is_sample: bool,
    pub language: Option<String>,
    pub target_language: Option<String>,
    /// All that there were when it was saved.
    pub settings: BTreeMap<String, String>,
    pub concepts: Vec<Concept>,
    pub stop_list: Vec<String>,
    pub known_terms: Vec<String>,
    pub fold_variants: Option<bool>,
    pub learning_off: bool,
    pub marks: Marks,
    pub counts: Counts,
    pub gold: Option<GoldList>,
    pub documents: Vec<Document>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Concept {
    pub id: u32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub imported_id: String,
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<Quotation>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub subject: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    pub terms: Vec<Term>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Term {
    pub language: String,
    pub forms: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub headword: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part_of_speech: Option<PartOfSpeech>,
    pub kind: TermKind,
    pub usage: Usage,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Quotation>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PartOfSpeech {
    Noun,
    ProperNoun,
    Adjective,
    Verb,
    Adverb,
    Other,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum TermKind {
    #[default]
    FullForm,
    Abbreviation,
    Variant,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Usage {
    #[default]
    Preferred,
    Admitted,
    Deprecated,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Quotation {
    pub text: String,
    pub document: String,
    pub page: Option<u32>,
}

/// The first byte, and the one past the last.
pub(super) type Span = [usize; 2];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Document {
    pub name: String,
    pub role: Role,
    pub text: String,
    pub parsed: bool,
    pub warnings: Vec<String>,
    pub words: usize,
    pub fingerprint: String,
    pub language: Option<String>,
    pub page_starts: Vec<usize>,
    pub code: Vec<Span>,
    pub left_out: Vec<Span>,
    pub batch: u32,
    pub translation: Option<Translation>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Translation {
    pub name: String,
    pub language: Option<String>,
    pub text: String,
    /// In the document, and in its translation.
    pub segments: Vec<[Span; 2]>,
}

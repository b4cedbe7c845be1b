//! Version 1. Frozen: a later version that needs another shape declares its own type.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    pub name: String,
    pub is_sample: bool,
    /// Those that differ from the baseline.
    pub settings: BTreeMap<String, String>,
    pub review: Review,
    pub marks: Marks,
    pub counts: Counts,
    pub gold: Option<GoldList>,
    pub documents: Vec<Document>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Review {
    pub entries: Vec<ReviewEntry>,
    pub stop_list: Vec<String>,
    pub known_terms: Vec<String>,
    pub fold_variants: bool,
    pub learning_off: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ReviewEntry {
    pub forms: Vec<String>,
    pub verdict: Option<Verdict>,
    pub preferred: String,
    pub note: String,
    pub example: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Accepted,
    Rejected,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Marks {
    pub pairs: Vec<Mark>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mark {
    pub pair: [String; 3],
    pub is_unit: bool,
    pub overrides: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Counts {
    pub chosen: Option<String>,
    pub sources: Vec<SourceCounts>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SourceCounts {
    pub source: String,
    pub name: String,
    pub pages: u64,
    pub answers: Vec<Answer>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Answer {
    pub query: Vec<String>,
    pub count: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GoldList {
    pub name: String,
    pub terms: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Document {
    pub name: String,
    pub role: Role,
    pub text: String,
    pub parsed: bool,
    pub warnings: Vec<String>,
    pub words: usize,
    pub fingerprint: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Role {
    #[default]
    Domain,
    Contrast,
}

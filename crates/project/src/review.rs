//! What a reviewer has decided. Terms are kept as written, since keys depend on the tagger.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    /// In the order in which they were first made.
    pub entries: Vec<Entry>,
    /// Candidates to hide everywhere.
    pub stop_list: Vec<String>,
    /// Terms that the user has already, which need no review.
    pub known_terms: Vec<String>,
    /// Variants stand as one entry.
    pub fold_variants: bool,
    /// OT+ does not learn from the verdicts.
    pub learning_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Accepted,
    Rejected,
}

/// What the reviewer said about one term.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The ways in which the text wrote it, the commonest first. The first names the entry.
    pub forms: Vec<String>,
    pub verdict: Option<Verdict>,
    /// Empty for the commonest form.
    pub preferred: String,
    pub note: String,
    /// A sentence of the text; empty until one is chosen.
    pub example: String,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.forms.first().map_or("", String::as_str)
    }

    fn says_nothing(&self) -> bool {
        self.verdict.is_none()
            && [&self.preferred, &self.note, &self.example].iter().all(|text| text.is_empty())
    }
}

impl Review {
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name() == name)
    }

    /// Puts `entry` in the place of the one with its name. An entry that says nothing is dropped.
    pub fn put(&mut self, entry: Entry) {
        match (self.entries.iter().position(|old| old.name() == entry.name()), entry.says_nothing())
        {
            (Some(at), true) => drop(self.entries.remove(at)),
            (Some(at), false) => self.entries[at] = entry,
            (None, true) => {}
            (None, false) => self.entries.push(entry),
        }
    }

    pub(crate) fn lists_only(&self) -> Self {
        Self { entries: Vec::new(), ..self.clone() }
    }
}

//! A row of a list, as a view shows it.

use serde::{Deserialize, Serialize};
use termsift_rank::Measure;

use super::grouping::Group;
use super::selection::Status;
use crate::decisions::ConceptRef;
use crate::reviewed::Reviewed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TermRow {
    /// Its first candidate's key; for a concept that has none, its written form.
    pub key: String,
    pub term: String,
    /// Its concept's other terms, and the variants that are folded into it.
    pub variants: Vec<String>,
    pub freq: u32,
    pub contrast_freq: u32,
    /// Score and rank for each measure; empty for a concept that has no candidate.
    pub scores: Vec<(f64, u32)>,
    pub status: Status,
    /// What an edit of this row names.
    pub concept: ConceptRef,
}

impl TermRow {
    pub(crate) fn new(group: &Group, measures: &[Measure], reviewed: &Reviewed) -> Self {
        let analysis = &reviewed.analysis;
        let stored = group.stored_terms(reviewed).into_iter();
        let unclaimed = group.unclaimed(reviewed).into_iter().map(|a| analysis.term(a));
        let labels = stored.map(|(term, found)| reviewed.label(term, found)).chain(unclaimed);
        let scores = group.lead().into_iter().flat_map(|a| {
            let columns = measures.iter().map(|&measure| analysis.column(measure));
            columns.map(move |column| (column.scores[a], column.ranks[a]))
        });
        let freq = group.freq(reviewed);
        Self {
            key: group.key(reviewed),
            term: group.label(reviewed),
            variants: labels.skip(1).map(String::from).collect(),
            freq: freq.domain,
            contrast_freq: freq.contrast,
            scores: scores.collect(),
            status: group.status(reviewed),
            concept: group.concept_ref(reviewed),
        }
    }
}

//! The rows of a list that are in view.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::Entry;
use termsift_rank::{Analysis, Measure};

use super::Session;
use super::listing::{Item, status};
pub use super::listing::{Selection, SortBy, Status};
use super::standing::Standing;
use crate::rpc::{Query, routes};

routes!(Session: GetRows, FindRow);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetRows {
    pub selection: Selection,
    pub measures: Vec<Measure>,
    pub range: Range<usize>,
    /// A row that keeps its place, however the rest are reordered.
    pub held: Option<(String, usize)>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    /// How many the selection has in all.
    pub total: usize,
    pub first: usize,
    pub measures: Vec<Measure>,
    pub rows: Vec<Row>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// For an entry that matches no candidate, its written form.
    pub key: String,
    pub term: String,
    /// The terms folded into it.
    pub variants: Vec<String>,
    pub freq: u32,
    pub contrast_freq: u32,
    /// Score and rank for each measure; empty for an entry that matches no candidate.
    pub scores: Vec<(f64, u32)>,
    pub status: Status,
    /// What the reviewer has said, or a blank entry ready to be filled.
    pub entry: Entry,
}

impl Row {
    pub(super) fn new(
        item: Item,
        measures: &[Measure],
        analysis: &Analysis,
        standing: &Standing,
    ) -> Self {
        let a = match item {
            Item::Candidate(a) => a,
            Item::Apart(at) => return Self::apart(&standing.review.entries[at], analysis),
        };
        let entry = standing.entry(analysis, a);
        let blank = || Entry {
            forms: analysis.forms(a).into_iter().map(|form| form.text).collect(),
            ..Entry::default()
        };
        let (freq, contrast_freq) = standing.freq(analysis, a);
        let columns = measures.iter().map(|&measure| analysis.column(measure));
        Self {
            key: analysis.key(a),
            term: analysis.term(a).into(),
            variants: standing.members(analysis, a)[1..]
                .iter()
                .map(|&b| analysis.term(b).into())
                .collect(),
            freq,
            contrast_freq,
            scores: columns.map(|column| (column.scores[a], column.ranks[a])).collect(),
            status: status(entry, standing.known[a]),
            entry: entry.cloned().unwrap_or_else(blank),
        }
    }

    fn apart(entry: &Entry, analysis: &Analysis) -> Self {
        Self {
            key: entry.name().into(),
            term: entry.name().into(),
            variants: Vec::new(),
            freq: analysis.concordance_of(entry.name()).len() as u32,
            contrast_freq: 0,
            scores: Vec::new(),
            status: status(Some(entry), false),
            entry: entry.clone(),
        }
    }
}

impl Query for GetRows {
    type State = Session;
    type Answer = Rows;

    fn answer(self, session: &mut Session) -> Rows {
        let held = self.held.and_then(|(key, place)| Some((session.item(&key)?, place)));
        let Some((analysis, standing, items)) = session.list(self.selection) else {
            return Rows::default();
        };
        if let Some((from, to)) = held.and_then(|(item, to)| {
            Some((items.iter().position(|&other| other == item)?, to.min(items.len() - 1)))
        }) {
            if from < to {
                items[from..=to].rotate_left(1)
            } else {
                items[to..=from].rotate_right(1)
            }
        }
        let first = self.range.start.min(items.len());
        let shown = &items[first..self.range.end.min(items.len())];
        let rows =
            shown.iter().map(|&item| Row::new(item, &self.measures, analysis, standing)).collect();
        Rows { total: items.len(), first, measures: self.measures, rows }
    }
}

/// The place of a candidate in a list.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindRow {
    pub selection: Selection,
    pub key: String,
}

impl Query for FindRow {
    type State = Session;
    type Answer = Option<usize>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let item = session.item(&self.key)?;
        session.list(self.selection)?.2.iter().position(|&other| other == item)
    }
}

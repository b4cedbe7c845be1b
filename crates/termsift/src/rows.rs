//! What a view asks of a list.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::Term;
use termsift_rank::Measure;

use crate::decisions::ConceptRef;
use crate::list::{Grouping, RowId, Selection, TermRow, clamped};
use crate::session::Session;

/// More concepts than this would slow every later verdict.
const MOST_JUDGED_AT_ONCE: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("one step takes at most {MOST_JUDGED_AT_ONCE} rows, and this has {0}; narrow the filters")]
pub struct TooManyRows(pub usize);

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct TermRows {
    /// How many the selection has in all.
    pub total: usize,
    pub first: usize,
    pub measures: Vec<Measure>,
    pub rows: Vec<TermRow>,
}

impl Session {
    /// `held` is the key of a row that keeps a place, however the rest are reordered.
    pub fn rows(
        &mut self,
        selection: &Selection,
        measures: &[Measure],
        range: Range<usize>,
        held: Option<(&str, usize)>,
    ) -> TermRows {
        let held = held.and_then(|(key, to)| Some((self.place_of(selection, key)?, to)));
        let Some(reviewed) = &self.reviewed else { return TermRows::default() };
        let list = self.lists.list(selection, reviewed);
        if let Some((from, to)) = held {
            let row = list.rows.remove(from);
            list.rows.insert(to.min(list.rows.len()), row);
        }
        let (first, shown) = clamped(&list.rows, range);
        let row =
            |&row: &RowId| TermRow::new(&list.grouping.group(row, reviewed), measures, reviewed);
        TermRows {
            total: list.rows.len(),
            first,
            measures: measures.into(),
            rows: shown.iter().map(row).collect(),
        }
    }

    /// The place in a list of the row that holds what has this key, or is written so.
    pub fn place_of(&mut self, selection: &Selection, name: &str) -> Option<usize> {
        let reviewed = self.reviewed.as_ref()?;
        let list = self.lists.list(selection, reviewed);
        let row = list.grouping.find(name, reviewed)?;
        list.rows.iter().position(|&other| other == row)
    }

    /// What an edit of many rows names.
    pub fn concept_refs(
        &mut self,
        selection: &Selection,
        range: Range<usize>,
    ) -> Result<Vec<ConceptRef>, TooManyRows> {
        let Some(reviewed) = &self.reviewed else { return Ok(Vec::new()) };
        let list = self.lists.list(selection, reviewed);
        let (_, rows) = clamped(&list.rows, range);
        if rows.len() > MOST_JUDGED_AT_ONCE {
            return Err(TooManyRows(rows.len()));
        }
        Ok(rows
            .iter()
            .map(|&row| list.grouping.group(row, reviewed).concept_ref(reviewed))
            .collect())
    }

    /// What an edit of a key or of any written phrase names: its concept or candidate, or else a
    /// new term. No variant is folded in.
    pub fn concept_ref(&self, name: &str) -> ConceptRef {
        let found = self.reviewed.as_ref().and_then(|reviewed| {
            let grouping = Grouping::default();
            Some(grouping.group(grouping.find(name, reviewed)?, reviewed).concept_ref(reviewed))
        });
        found.unwrap_or_else(|| Term::new(self.engine.language.code(), name).into())
    }
}

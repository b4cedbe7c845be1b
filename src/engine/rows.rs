//! The rows of a list that are in view.

use std::ops::Range;

use serde::{Deserialize, Serialize};
pub use termsift::internal::{Selection, SortBy, Status, TermRow, TermRows};
use termsift_rank::Measure;

use super::Session;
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

impl Query for GetRows {
    type State = Session;
    type Answer = TermRows;

    fn answer(self, session: &mut Session) -> TermRows {
        let held = self.held.as_ref().map(|(key, place)| (key.as_str(), *place));
        session.rows(&self.selection, &self.measures, self.range, held)
    }
}

/// The place of a candidate's row in a list.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindRow {
    pub selection: Selection,
    pub key: String,
}

impl Query for FindRow {
    type State = Session;
    type Answer = Option<usize>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.place_of(&self.selection, &self.key)
    }
}

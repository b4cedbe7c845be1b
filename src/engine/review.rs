//! What the review needs beyond its rows.

use serde::{Deserialize, Serialize};
use termsift_project::{Entry, Review};
use termsift_rank::learned::Verdict;
use termsift_rank::{Engine, Measure};

use super::Session;
use super::rows::Row;
use crate::rpc::{Query, routes};

routes!(Session: EntryFor, GetStop);

pub(super) fn apply(review: &Review, engine: &mut Engine) {
    let verdict = |entry: &Entry| {
        Some(Verdict {
            term: entry.name().into(),
            accepted: entry.verdict? == termsift_project::Verdict::Accepted,
        })
    };
    engine.verdicts =
        review.entries.iter().filter(|_| !review.learning_off).filter_map(verdict).collect();
}

/// The entry for a written phrase: the one that it has under any of its forms, or a new one.
#[derive(Serialize, Deserialize)]
pub struct EntryFor(pub String);

impl Query for EntryFor {
    type State = Session;
    type Answer = Entry;

    fn answer(self, session: &mut Session) -> Entry {
        let row = session
            .item(&self.0)
            .zip(session.analysis.as_ref())
            .map(|(item, analysis)| Row::new(item, &[], analysis, &session.standing));
        row.map_or_else(|| Entry { forms: vec![self.0], ..Entry::default() }, |row| row.entry)
    }
}

/// The rank by OT+ at which to stop reading, and the score there.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetStop;

impl Query for GetStop {
    type State = Session;
    type Answer = Option<(usize, f64)>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        let (rank, column) = (analysis.suggested_stop()?, analysis.column(Measure::OtPlus));
        Some((rank, column.scores[column.order[rank - 1]]))
    }
}

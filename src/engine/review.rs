//! What the review needs beyond its rows.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift::internal::{ConceptRef, Selection, TooManyRows};
use termsift_rank::Measure;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetConceptRef, GetConceptRefs, GetStop);

/// What an edit of a key or of any written phrase names.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetConceptRef(pub String);

impl Query for GetConceptRef {
    type State = Session;
    type Answer = ConceptRef;

    fn answer(self, session: &mut Session) -> ConceptRef {
        session.concept_ref(&self.0)
    }
}

/// What an edit of these rows of a list names; `0..usize::MAX` is all that it shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetConceptRefs(pub Selection, pub Range<usize>);

impl Query for GetConceptRefs {
    type State = Session;
    type Answer = Result<Vec<ConceptRef>, TooManyRows>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.concept_refs(&self.0, self.1)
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

//! Remote page counts: those that have come, and those to ask for next.

use serde::{Deserialize, Serialize};
use termsift_project::Counts;
use termsift_rank::{Budget, Engine};

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: NextQueries);

pub(super) fn apply(counts: &Counts, engine: &mut Engine) {
    engine.set_fetched(counts.in_use().cloned());
}

#[derive(Serialize, Deserialize)]
pub struct NextQueries {
    pub budget: Budget,
    pub batch: usize,
    pub selected: Option<String>,
}

impl Query for NextQueries {
    type State = Session;
    type Answer = Vec<termsift_rank::Query>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let selected = self.selected.and_then(|name| Some(session.candidate(&name)?.1));
        session
            .analysis
            .as_ref()
            .map(|analysis| analysis.next_queries(self.budget, self.batch, selected))
            .unwrap_or_default()
    }
}

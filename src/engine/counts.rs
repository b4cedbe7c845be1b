//! Which remote page counts to ask for next.

use serde::{Deserialize, Serialize};
use termsift_rank::Budget;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: NextQueries);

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

//! What went in.

use serde::{Deserialize, Serialize};
use termsift_rank::Summary;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetSummaries);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetSummaries;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Summaries {
    pub domain: Summary,
    pub own_contrast: Summary,
    pub built_in: Summary,
}

impl Query for GetSummaries {
    type State = Session;
    type Answer = Summaries;

    fn answer(self, session: &mut Session) -> Summaries {
        let engine = &session.engine;
        Summaries {
            domain: engine.domain.summary(),
            own_contrast: engine.own_contrast.summary(),
            built_in: engine
                .table
                .as_ref()
                .map(|table| table.summary().clone())
                .unwrap_or_default(),
        }
    }
}

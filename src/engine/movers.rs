//! Which candidates the last change of settings moved most.

use serde::{Deserialize, Serialize};
use termsift_course::compare::Movement;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetMovers);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetMovers;

impl Query for GetMovers {
    type State = Session;
    /// `None` before any change.
    type Answer = Option<Movement>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        Some(Movement::between(session.before.as_ref()?, session.analysis.as_ref()?))
    }
}

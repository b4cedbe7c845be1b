//! A term in its texts: the concordance, and the sentences around a line.

use serde::{Deserialize, Serialize};
pub use termsift::internal::{Concordance, ConcordanceLine, ConcordanceOrder, Surroundings};
use termsift_rank::Place;

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetConcordance, GetPassage);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetConcordance {
    /// A key, or any written phrase.
    pub name: String,
    pub order: ConcordanceOrder,
    pub limit: usize,
    /// Takes in its concept's other terms, and the variants that are folded into it.
    pub folded: bool,
}

impl Query for GetConcordance {
    type State = Session;
    type Answer = Concordance;

    fn answer(self, session: &mut Session) -> Concordance {
        session.concordance(&self.name, self.folded, self.order, self.limit)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetPassage(pub Place);

impl Query for GetPassage {
    type State = Session;
    type Answer = Option<Surroundings>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.surroundings(&self.0)
    }
}

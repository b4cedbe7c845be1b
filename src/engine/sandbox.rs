//! Scores for counts that the user chooses.

use serde::{Deserialize, Serialize};
use termsift_course::sandbox::Sandbox;
use termsift_rank::Measure;

use super::Session;
use super::term::ExplainedTerm;
use crate::rpc::{Query, routes};

routes!(Session: ScoreSandbox);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ScoreSandbox(pub Sandbox);

impl Query for ScoreSandbox {
    type State = Session;
    type Answer = Option<ExplainedTerm>;

    fn answer(self, _: &mut Session) -> Self::Answer {
        let (analysis, phrase) = self.0.analyse()?;
        Some(ExplainedTerm::new(&analysis, phrase, &Measure::PUBLISHED))
    }
}

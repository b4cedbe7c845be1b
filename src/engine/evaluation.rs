//! The measures against a gold list.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use termsift_project::GoldList;
use termsift_rank::Measure;
use termsift_rank::evaluate::{CurvePoint, Evaluation, LeftOut, Missed, Quality};

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetEvaluation, GetMissed);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetEvaluation {
    pub gold: Rc<GoldList>,
    pub measures: Vec<Measure>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub measure: Measure,
    pub quality: Quality,
    pub curve: Vec<CurvePoint>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Evaluated {
    pub gold_size: usize,
    pub measures: Vec<Judged>,
    pub left_out: Vec<LeftOut>,
}

impl Query for GetEvaluation {
    type State = Session;
    type Answer = Option<Evaluated>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let evaluation = Evaluation::new(session.analysis.as_ref()?, &self.gold.terms);
        let judged = |measure| Judged {
            measure,
            quality: evaluation.quality(measure),
            curve: evaluation.curve(measure),
        };
        let measures = self.measures.into_iter().map(judged).collect();
        Some(Evaluated {
            gold_size: evaluation.gold_size(),
            measures,
            left_out: evaluation.leave_one_out(),
        })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetMissed {
    pub gold: Rc<GoldList>,
    pub measure: Measure,
}

impl Query for GetMissed {
    type State = Session;
    type Answer = Vec<Missed>;

    fn answer(self, session: &mut Session) -> Vec<Missed> {
        let missed = |analysis| Evaluation::new(analysis, &self.gold.terms).missed(self.measure);
        session.analysis.as_ref().map(missed).unwrap_or_default()
    }
}

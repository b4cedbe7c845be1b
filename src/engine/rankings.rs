//! The plots and statistics that compare the measures.

use serde::{Deserialize, Serialize};
use termsift_course::compare::{Coverage, Curve, Located, Scatter};
use termsift_course::sentences::{Stretch, showcase};
use termsift_project::Scope;
use termsift_rank::{Both, Measure, Size, Statistics};

use super::Session;
use crate::rpc::{Query, routes};

routes!(Session: GetOverview, GetShowcase, GetCoverage, GetStatistics, GetCurve, Locate, GetScatter);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetOverview;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub sizes: Both<Size>,
    pub candidates: usize,
    /// Why there are no candidates, if there are none.
    pub why_empty: Option<String>,
}

impl Query for GetOverview {
    type State = Session;
    type Answer = Overview;

    fn answer(self, session: &mut Session) -> Overview {
        let (sizes, candidates) = session
            .analysis
            .as_ref()
            .map(|analysis| (analysis.sizes(), analysis.len()))
            .unwrap_or_default();
        let why_empty = match (&session.problem, sizes.domain.documents, sizes.domain.words) {
            _ if candidates > 0 => None,
            (Some(problem), ..) => Some(format!("Nothing can be scored: {problem}.")),
            (_, 0, _) => Some("There are no documents yet.".into()),
            (_, _, 0) => Some("The documents hold no words, so there are no candidates.".into()),
            _ => Some("The documents hold no nouns, so there are no candidates.".into()),
        };
        Overview { sizes, candidates, why_empty }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetStatistics {
    pub measures: Vec<Measure>,
    pub scope: Scope,
}

impl Query for GetStatistics {
    type State = Session;
    type Answer = Option<Statistics>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        Some(
            analysis.statistics(&self.measures, &analysis.most_frequent(self.scope.size(analysis))),
        )
    }
}

/// A sentence of the corpus, with its terms and its everyday words marked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetShowcase;

impl Query for GetShowcase {
    type State = Session;
    type Answer = Vec<Stretch>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        session.analysis.as_ref().map(showcase).unwrap_or_default()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetCoverage(pub Scope);

impl Query for GetCoverage {
    type State = Session;
    type Answer = Option<Coverage>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        Some(Coverage::new(analysis, self.0.size(analysis)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetCurve {
    pub measure: Measure,
    pub scope: Scope,
}

impl Query for GetCurve {
    type State = Session;
    type Answer = Curve;

    fn answer(self, session: &mut Session) -> Curve {
        let Some(analysis) = &session.analysis else { return Curve::default() };
        Curve::new(analysis, self.measure, self.scope.size(analysis))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Locate {
    pub key: String,
    pub measure: Measure,
    pub scope: Scope,
}

impl Query for Locate {
    type State = Session;
    type Answer = Option<Located>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, a) = session.candidate(&self.key)?;
        Some(Located::new(analysis, a, self.measure, self.scope.size(analysis)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetScatter {
    pub measures: [Measure; 2],
    pub scope: Scope,
}

impl Query for GetScatter {
    type State = Session;
    type Answer = Scatter;

    fn answer(self, session: &mut Session) -> Scatter {
        let Some(analysis) = &session.analysis else { return Scatter::default() };
        Scatter::new(analysis, self.measures, self.scope.size(analysis))
    }
}

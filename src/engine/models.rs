//! The distributions behind the scores.

use serde::{Deserialize, Serialize};
use termsift_course::compare::Histogram;
use termsift_project::Scope;
use termsift_rank::{Both, DocumentsWith, Measure, ZipfFit};

use super::Session;
use super::term::TermName;
use crate::rpc::{Query, routes};

routes!(Session: GetZipf, GetClumping, GetHistogram, GetEvidenceCorrelations);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetZipf;

impl Query for GetZipf {
    type State = Session;
    type Answer = Option<Both<ZipfFit>>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        Some(session.analysis.as_ref()?.zipf_fits().clone())
    }
}

/// A candidate's counts per document; with no name, those of OT's first.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetClumping(pub Option<String>);

impl Query for GetClumping {
    type State = Session;
    type Answer = Option<(TermName, Vec<DocumentsWith>)>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, a) = session.candidate_or_first(self.0.as_deref(), Measure::Ot)?;
        Some((TermName::new(analysis, a), analysis.distribution(a)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetHistogram {
    pub measure: Measure,
    pub scope: Scope,
}

impl Query for GetHistogram {
    type State = Session;
    type Answer = Option<Histogram>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        let plotted = analysis.most_frequent(self.scope.size(analysis));
        Histogram::new(analysis.scores(self.measure, &plotted))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetEvidenceCorrelations(pub Scope);

impl Query for GetEvidenceCorrelations {
    type State = Session;
    type Answer = Vec<Vec<Option<f64>>>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let correlations = |analysis: &termsift_rank::Analysis| {
            analysis.evidence_correlations(&analysis.most_frequent(self.0.size(analysis)))
        };
        session.analysis.as_ref().map(correlations).unwrap_or_default()
    }
}

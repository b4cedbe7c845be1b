//! The distributions behind the scores.

use serde::{Deserialize, Serialize};
use termsift_project::Scope;
use termsift_rank::{Both, DocumentsWith, Measure, ZipfFit};

use super::Session;
use super::term::Named;
use crate::rpc::{Query, routes};

const BINS: usize = 30;
/// The bins stop here, or a few huge scores would squeeze all the rest into one.
const LAST_QUANTILE: f64 = 0.98;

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
    type Answer = Option<(Named, Vec<DocumentsWith>)>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, a) = session.candidate_or_first(self.0.as_deref(), Measure::Ot)?;
        Some((Named::new(analysis, a), analysis.distribution(a)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetHistogram {
    pub measure: Measure,
    pub scope: Scope,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    pub from: f64,
    pub bin_width: f64,
    pub counts: Vec<u32>,
    /// How many scores lie beyond the last bin.
    pub beyond: usize,
    pub highest: f64,
}

impl Query for GetHistogram {
    type State = Session;
    type Answer = Option<Histogram>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let analysis = session.analysis.as_ref()?;
        let mut scores = analysis.scores(self.measure, &analysis.most_frequent(self.scope.limit()));
        scores.sort_by(f64::total_cmp);
        let (from, highest) = (*scores.first()?, *scores.last()?);
        let bulk = scores[(LAST_QUANTILE * scores.len() as f64) as usize];
        let to = if highest - from > 1.5 * (bulk - from) { bulk } else { highest };
        let bin_width = if to > from { (to - from) / BINS as f64 } else { 1.0 };
        let within = scores.partition_point(|&score| score <= to);
        let mut counts = vec![0; BINS];
        scores[..within]
            .iter()
            .for_each(|score| counts[(((score - from) / bin_width) as usize).min(BINS - 1)] += 1);
        Some(Histogram { from, bin_width, counts, beyond: scores.len() - within, highest })
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetEvidenceCorrelations(pub Scope);

impl Query for GetEvidenceCorrelations {
    type State = Session;
    type Answer = Vec<Vec<Option<f64>>>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let correlations = |analysis: &termsift_rank::Analysis| {
            analysis.evidence_correlations(&analysis.most_frequent(self.0.limit()))
        };
        session.analysis.as_ref().map(correlations).unwrap_or_default()
    }
}

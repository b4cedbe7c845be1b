//! One candidate, with every part of its scores.

use serde::{Deserialize, Serialize};
use termsift_rank::learned::OtPlus;
use termsift_rank::measures::Observation;
use termsift_rank::{
    Analysis, Basis, Candidate, CandidateId, Explanation, Law, LengthFactor, Measure, Smoothing,
    ZipfFit,
};

use super::Session;
use crate::rpc::{Query, routes};

const MOST_RELATIVES: usize = 200;

routes!(Session: GetTerm, GetRelatives);

/// By key, or as written.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetTerm {
    pub name: String,
    pub measures: Vec<Measure>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct ExplainedTerm {
    pub candidate: Candidate,
    /// How many candidates it is ranked among.
    pub among: usize,
    /// A measure, its score and its rank.
    pub scores: Vec<(Measure, f64, u32)>,
    pub parts: Explanation,
    pub learned: Option<OtPlus>,
    /// In the domain and in the contrast; `None` for raw counts.
    pub smoothed: [Option<Smoothed>; 2],
    pub length_factor: LengthFactor,
    /// The name of the remote source of page counts, if one is chosen.
    pub source: Option<String>,
}

/// How one corpus's law smooths the counts of a candidate and of its head.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Smoothed {
    pub law: Law,
    pub candidate: Basis,
    pub head: Basis,
}

impl ExplainedTerm {
    pub(super) fn new(analysis: &Analysis, a: CandidateId, measures: &[Measure]) -> Self {
        let score = |&measure: &Measure| {
            (measure, analysis.column(measure).scores[a], analysis.column(measure).ranks[a])
        };
        let smoothed = |fit: &ZipfFit, seen: Observation| {
            let law =
                fit.law.filter(|_| analysis.settings().smoothing == Smoothing::ZipfMandelbrot)?;
            let head = fit.basis(seen.head.unwrap_or(seen.candidate).f)?;
            Some(Smoothed { law, candidate: fit.basis(seen.candidate.f)?, head })
        };
        let (fits, parts) = (analysis.zipf_fits(), analysis.explain(a));
        let seen = parts.ot.observed;
        Self {
            candidate: analysis.candidate(a),
            among: analysis.len(),
            scores: measures.iter().map(score).collect(),
            parts,
            learned: measures
                .contains(&Measure::OtPlus)
                .then(|| analysis.explain_ot_plus(a))
                .flatten(),
            smoothed: [
                smoothed(&fits.domain, seen.domain),
                smoothed(&fits.contrast, seen.contrast),
            ],
            length_factor: analysis.settings().length_factor,
            source: None,
        }
    }

    pub fn rank(&self, measure: Measure) -> Option<u32> {
        self.scores.iter().find(|score| score.0 == measure).map(|score| score.2)
    }
}

impl Query for GetTerm {
    type State = Session;
    type Answer = Option<ExplainedTerm>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, a) = session.candidate(&self.name)?;
        let source = session.engine.fetched().map(|fetched| fetched.name.clone());
        Some(ExplainedTerm { source, ..ExplainedTerm::new(analysis, a, &self.measures) })
    }
}

/// A candidate, as much as a link to it needs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TermName {
    pub key: String,
    pub term: String,
    pub freq: u32,
}

impl TermName {
    pub(super) fn new(analysis: &Analysis, a: CandidateId) -> Self {
        Self {
            key: analysis.key(a),
            term: analysis.term(a).into(),
            freq: analysis.counts(a).domain.f,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetRelatives(pub String);

/// Each list has its full length, and its most frequent members.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Relatives {
    pub variants: (usize, Vec<TermName>),
    pub containing: (usize, Vec<TermName>),
    pub same_head: (usize, Vec<TermName>),
}

impl Query for GetRelatives {
    type State = Session;
    type Answer = Relatives;

    fn answer(self, session: &mut Session) -> Relatives {
        let Some((analysis, a)) = session.candidate(&self.0) else { return Relatives::default() };
        let named = |all: Vec<CandidateId>| {
            (
                all.len(),
                all.into_iter().take(MOST_RELATIVES).map(|b| TermName::new(analysis, b)).collect(),
            )
        };
        Relatives {
            variants: named(analysis.variants(a)),
            containing: named(analysis.containing(a)),
            same_head: named(analysis.same_head(a)),
        }
    }
}

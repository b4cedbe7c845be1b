//! The plots and statistics that compare the measures.

use serde::{Deserialize, Serialize};
use termsift_project::Scope;
use termsift_rank::{Analysis, Both, CandidateId, Measure, Size, Statistics};

use super::Session;
use crate::rpc::{Query, routes};

/// More than a plot has pixels across.
const MOST_PLOTTED: usize = 800;
const MOST_SCATTERED: usize = 1500;
const DISAGREEMENTS: usize = 8;

routes!(Session: GetOverview, GetStatistics, GetCurve, Locate, GetScatter);

/// The ranks of the first `n` candidates among themselves, the best first.
fn order_within(
    analysis: &Analysis,
    measure: Measure,
    n: usize,
) -> impl Iterator<Item = CandidateId> {
    analysis.column(measure).order.iter().copied().filter(move |&a| a.index() < n)
}

/// Up to `most` positions from `0..len`, evenly spread, both ends included.
pub(super) fn spread(len: usize, most: usize) -> impl Iterator<Item = usize> {
    let count = len.min(most);
    (0..count as u64).map(move |i| (i * (len as u64 - 1) / (count as u64 - 1).max(1)) as usize)
}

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
        Some(analysis.statistics(&self.measures, &analysis.most_frequent(self.scope.limit())))
    }
}

/// One measure's ranked-frequency plot, thinned.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetCurve {
    pub measure: Measure,
    pub scope: Scope,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    pub key: String,
    pub rank: usize,
    pub score: f64,
    pub f: Both<u32>,
    /// The running median of `f` around this rank.
    pub median: Both<u32>,
}

impl Query for GetCurve {
    type State = Session;
    type Answer = Vec<CurvePoint>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let Some(analysis) = &session.analysis else { return Vec::new() };
        let order: Vec<CandidateId> =
            order_within(analysis, self.measure, self.scope.limit()).collect();
        let counts = order.iter().map(|&a| analysis.counts(a));
        let (domain, contrast): (Vec<_>, Vec<_>) =
            counts.map(|counts| (counts.domain.f, counts.contrast.f)).unzip();
        let point = |at: usize| CurvePoint {
            key: analysis.key(order[at]),
            rank: at + 1,
            score: analysis.column(self.measure).scores[order[at]],
            f: Both { domain: domain[at], contrast: contrast[at] },
            median: Both {
                domain: median_around(&domain, at),
                contrast: median_around(&contrast, at),
            },
        };
        spread(order.len(), MOST_PLOTTED).map(point).collect()
    }
}

/// The window spans an eighth of the series, up to about a thousand values.
fn median_around(values: &[u32], at: usize) -> u32 {
    let reach = (values.len() / 16).min(500);
    let mut window = values[at.saturating_sub(reach)..values.len().min(at + reach + 1)].to_vec();
    let middle = window.len() / 2;
    *window.select_nth_unstable(middle).1
}

/// Where a candidate stands in a measure's plot.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Locate {
    pub key: String,
    pub measure: Measure,
    pub scope: Scope,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Located {
    pub term: String,
    pub rank: usize,
    pub score: f64,
    pub f: Both<u32>,
}

impl Query for Locate {
    type State = Session;
    type Answer = Option<Located>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (analysis, a) = session.candidate(&self.key)?;
        let counts = analysis.counts(a);
        Some(Located {
            term: analysis.term(a).into(),
            rank: 1 + order_within(analysis, self.measure, self.scope.limit())
                .position(|b| b == a)?,
            score: analysis.column(self.measure).scores[a],
            f: Both { domain: counts.domain.f, contrast: counts.contrast.f },
        })
    }
}

/// Two measures' ranks against each other.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetScatter {
    pub measures: [Measure; 2],
    pub scope: Scope,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RankPair {
    pub key: String,
    pub term: String,
    pub ranks: [usize; 2],
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Scatter {
    pub candidates: usize,
    /// In the first measure's order, thinned.
    pub points: Vec<RankPair>,
    /// For each measure, the candidates that it ranks furthest above the other.
    pub favoured: [Vec<RankPair>; 2],
}

impl Query for GetScatter {
    type State = Session;
    type Answer = Scatter;

    fn answer(self, session: &mut Session) -> Scatter {
        let Some(analysis) = &session.analysis else { return Scatter::default() };
        let n = self.scope.limit().min(analysis.len());
        let mut ranks = vec![[0; 2]; n];
        for (side, measure) in self.measures.into_iter().enumerate() {
            order_within(analysis, measure, n).zip(1..).for_each(|(a, rank)| ranks[a][side] = rank);
        }
        let pair = |a: CandidateId| RankPair {
            key: analysis.key(a),
            term: analysis.term(a).into(),
            ranks: ranks[a],
        };
        let favoured = [(0, 1), (1, 0)].map(|(own, other)| {
            let mut ahead: Vec<CandidateId> =
                analysis.ids().take(n).filter(|&a| ranks[a][own] < ranks[a][other]).collect();
            ahead.sort_by_key(|&a| std::cmp::Reverse(ranks[a][other] - ranks[a][own]));
            ahead.into_iter().take(DISAGREEMENTS).map(pair).collect()
        });
        let order: Vec<CandidateId> = order_within(analysis, self.measures[0], n).collect();
        Scatter {
            candidates: n,
            points: spread(n, MOST_SCATTERED).map(|at| pair(order[at])).collect(),
            favoured,
        }
    }
}

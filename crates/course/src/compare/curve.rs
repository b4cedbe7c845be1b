//! One measure's ranked-frequency plot, as in the termhood paper's Figures 1 to 3.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, Both, CandidateId, Measure};

use super::{plotted_order, rank_marks, spread};
use crate::examples;

/// More than a plot has pixels across.
const MOST_POINTS: usize = 800;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// Thinned.
    pub points: Vec<CurvePoint>,
    /// Places, with the ranks to print at them.
    pub marks: Vec<(usize, u32)>,
    /// The measure's first choice, then an everyday word and a technical one, which every plot names.
    pub named: Vec<Located>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct CurvePoint {
    pub key: String,
    /// From 1.
    pub place: usize,
    pub score: f64,
    pub f: Both<u32>,
    /// The running median of `f` around this place.
    pub median: Both<u32>,
}

/// Where a candidate is in a measure's plot.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Located {
    pub term: String,
    /// `None` if it is not plotted.
    pub place: Option<usize>,
    pub rank: u32,
    pub score: f64,
    pub f: Both<u32>,
}

impl Curve {
    pub fn new(analysis: &Analysis, measure: Measure, plotted: usize) -> Self {
        let order = plotted_order(analysis, measure, plotted);
        let counts = order.iter().map(|&a| analysis.counts(a));
        let (domain, contrast): (Vec<_>, Vec<_>) =
            counts.map(|counts| (counts.domain.f, counts.contrast.f)).unzip();
        let point = |at: usize| CurvePoint {
            key: analysis.key(order[at]),
            place: at + 1,
            score: analysis.column(measure).scores[order[at]],
            f: Both { domain: domain[at], contrast: contrast[at] },
            median: Both {
                domain: median_around(&domain, at),
                contrast: median_around(&contrast, at),
            },
        };
        let mut named = Vec::new();
        let telling = [
            order.first().copied(),
            examples::everyday(analysis),
            examples::special_word(analysis),
        ];
        for a in telling.into_iter().flatten().filter(|a| a.index() < plotted) {
            if !named.contains(&a) {
                named.push(a);
            }
        }
        Self {
            points: spread(order.len(), MOST_POINTS).map(point).collect(),
            marks: rank_marks(analysis, measure, &order),
            named: named.into_iter().map(|a| Located::new(analysis, a, measure, plotted)).collect(),
        }
    }
}

impl Located {
    pub fn new(analysis: &Analysis, a: CandidateId, measure: Measure, plotted: usize) -> Self {
        let (column, counts) = (analysis.column(measure), analysis.counts(a));
        let mut order = column.order.iter().filter(|b| b.index() < plotted);
        Self {
            term: analysis.term(a).into(),
            place: order.position(|&b| b == a).map(|at| at + 1),
            rank: column.ranks[a],
            score: column.scores[a],
            f: Both { domain: counts.domain.f, contrast: counts.contrast.f },
        }
    }
}

/// The window spans an eighth of the series, up to about a thousand values.
fn median_around(values: &[u32], at: usize) -> u32 {
    let reach = (values.len() / 16).min(500);
    let mut window = values[at.saturating_sub(reach)..values.len().min(at + reach + 1)].to_vec();
    let middle = window.len() / 2;
    *window.select_nth_unstable(middle).1
}

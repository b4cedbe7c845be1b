//! Two measures' orders against each other.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, CandidateId, Measure};

use super::{plotted_order, rank_marks, spread};

const MOST_POINTS: usize = 1500;
const DISAGREEMENTS: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RankPair {
    pub key: String,
    pub term: String,
    pub places: [usize; 2],
    pub ranks: [u32; 2],
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Scatter {
    pub plotted: usize,
    /// In the first measure's order, thinned.
    pub points: Vec<RankPair>,
    /// For each measure, places with the ranks to print at them.
    pub marks: [Vec<(usize, u32)>; 2],
    /// For each measure, the candidates that it puts furthest above the other.
    pub favoured: [Vec<RankPair>; 2],
}

impl Scatter {
    pub fn new(analysis: &Analysis, measures: [Measure; 2], plotted: usize) -> Self {
        let orders = measures.map(|measure| plotted_order(analysis, measure, plotted));
        let mut places = vec![[0; 2]; orders[0].len()];
        for (side, order) in orders.iter().enumerate() {
            order.iter().zip(1..).for_each(|(&a, place)| places[a][side] = place);
        }
        let pair = |a: CandidateId| RankPair {
            key: analysis.key(a),
            term: analysis.term(a).into(),
            places: places[a],
            ranks: measures.map(|measure| analysis.column(measure).ranks[a]),
        };
        let favoured = [(0, 1), (1, 0)].map(|(own, other)| {
            let lead = |a: CandidateId| places[a][other].saturating_sub(places[a][own]);
            let mut ahead: Vec<_> = orders[own].iter().copied().filter(|&a| lead(a) > 0).collect();
            ahead.sort_by_key(|&a| std::cmp::Reverse(lead(a)));
            ahead.into_iter().take(DISAGREEMENTS).map(pair).collect()
        });
        Self {
            plotted: places.len(),
            points: spread(places.len(), MOST_POINTS).map(|at| pair(orders[0][at])).collect(),
            marks: [0, 1].map(|side| rank_marks(analysis, measures[side], &orders[side])),
            favoured,
        }
    }
}

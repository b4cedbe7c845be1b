//! Which candidates the last change of settings moved most.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, Measure};

use super::Session;
use crate::rpc::{Query, routes};

/// A move matters if it starts or ends this near the top.
const TOP: usize = 200;
const SHOWN: usize = 4;

routes!(Session: GetMovers);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GetMovers;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub key: String,
    pub term: String,
    /// `None` where it was, or is, no candidate.
    pub ranks: [Option<u32>; 2],
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Movers {
    pub measure: Measure,
    pub rose: Vec<Move>,
    pub fell: Vec<Move>,
}

/// Those near the top in `high` that stand furthest lower in `low`, by the ratio of their ranks.
fn ahead_in(high: &Analysis, low: &Analysis, measure: Measure) -> Vec<Move> {
    let other_rank = |key: &str| low.find_key(key).map(|b| low.column(measure).ranks[b]);
    let top = high.column(measure).order.iter().take(TOP).zip(1..).map(|(&a, rank)| {
        let key = high.key(a);
        Move { term: high.term(a).into(), ranks: [Some(rank), other_rank(&key)], key }
    });
    // The 10 keeps a swap of first and second from counting as the greatest move.
    let gain = |moved: &Move| {
        let [high, low] =
            moved.ranks.map(|rank| rank.map_or(low.len() as f64 + TOP as f64, f64::from) + 10.0);
        low / high
    };
    let mut moves: Vec<Move> = top.filter(|moved| gain(moved) > 1.0).collect();
    moves.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    moves.truncate(SHOWN);
    moves
}

impl Query for GetMovers {
    type State = Session;
    /// `None` before any change; else one for each measure whose top changed.
    type Answer = Option<Vec<Movers>>;

    fn answer(self, session: &mut Session) -> Self::Answer {
        let (before, after) = session.before.as_ref().zip(session.analysis.as_ref())?;
        let movers = Measure::PUBLISHED.map(|measure| {
            let mut rose = ahead_in(after, before, measure);
            rose.iter_mut().for_each(|moved| moved.ranks.reverse());
            Movers { measure, rose, fell: ahead_in(before, after, measure) }
        });
        Some(
            movers
                .into_iter()
                .filter(|movers| !movers.rose.is_empty() || !movers.fell.is_empty())
                .collect(),
        )
    }
}

//! Which candidates a change of settings moved most.

use serde::{Deserialize, Serialize};
use termsift_rank::{Analysis, Measure, SettingInfo, SettingKind, Settings};

/// A move matters if it starts or ends this near the top.
const TOP: usize = 200;
const SHOWN: usize = 4;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Movement {
    /// Each setting that changed: "theta 1 → 2.5".
    pub changes: Vec<String>,
    /// One for each measure whose top changed.
    pub movers: Vec<Movers>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Movers {
    pub measure: Measure,
    pub rose: Vec<Move>,
    pub fell: Vec<Move>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub key: String,
    pub term: String,
    /// Before and after; `None` where it was, or is, no candidate.
    pub ranks: [Option<u32>; 2],
}

impl Movement {
    pub fn between(before: &Analysis, after: &Analysis) -> Self {
        let movers = Measure::PUBLISHED.into_iter().map(|measure| {
            let mut rose = ahead_in(after, before, measure);
            rose.iter_mut().for_each(|moved| moved.ranks.reverse());
            Movers { measure, rose, fell: ahead_in(before, after, measure) }
        });
        let described = |SettingInfo { name, .. }: SettingInfo| {
            let [from, to] =
                [before, after].map(|side| side.settings().get(&name).unwrap_or_default());
            format!("{name} {from} → {to}")
        };
        Self {
            changes: differences(before.settings(), after.settings()).map(described).collect(),
            movers: movers.filter(|movers| movers.rose.len() + movers.fell.len() > 0).collect(),
        }
    }
}

fn differences(a: &Settings, b: &Settings) -> impl Iterator<Item = SettingInfo> {
    Settings::list().into_iter().filter(move |setting| a.get(&setting.name) != b.get(&setting.name))
}

/// Whether the step from `last` to `next` moves the one slider that led from `start` to `last`. If so, ranks should
/// still be compared with those at `start`.
pub fn continues_drag(start: &Settings, last: &Settings, next: &Settings) -> bool {
    let mut step = differences(last, next);
    let (Some(moved), None) = (step.next(), step.next()) else { return false };
    matches!(moved.kind, SettingKind::Number { .. } | SettingKind::Whole { .. })
        && differences(start, last).all(|earlier| earlier.name == moved.name)
}

/// Those near the top in `high` that are furthest lower in `low`, by the ratio of their ranks.
fn ahead_in(high: &Analysis, low: &Analysis, measure: Measure) -> Vec<Move> {
    let other_rank = |key: &str| low.find_key(key).map(|b| low.column(measure).ranks[b]);
    let top = high.column(measure).order.iter().take(TOP).zip(1..).map(|(&a, rank)| {
        let key = high.key(a);
        Move { term: high.term(a).into(), ranks: [Some(rank), other_rank(&key)], key }
    });
    // The 10 keeps a swap of first and second from counting as the greatest move.
    let gain = |moved: &Move| {
        let [high, low] =
            moved.ranks.map(|rank| rank.map_or((low.len() + TOP) as f64, f64::from) + 10.0);
        low / high
    };
    let mut moves: Vec<Move> = top.filter(|moved| gain(moved) > 1.0).collect();
    moves.sort_by(|a, b| gain(b).total_cmp(&gain(a)));
    moves.truncate(SHOWN);
    moves
}

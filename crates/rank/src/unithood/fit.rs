//! Judges the rule against a user's marks (the unithood paper's Table 1), and searches for better thresholds.

use serde::{Deserialize, Serialize};

use super::{PairCounts, Rule, Thresholds, assess, decide};

const FOLDS: usize = 5;
const MOST_ROUNDS: usize = 8;
/// Values tried for one threshold in one round.
const MOST_CUTS: usize = 48;

/// A pair's counts, and whether it is truly one unit.
pub type Marked = (PairCounts, bool);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contingency {
    pub true_merges: u32,
    pub false_merges: u32,
    pub missed: u32,
    pub rightly_apart: u32,
}

fn share(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

impl Contingency {
    pub fn of(marked: &[Marked], thresholds: &Thresholds) -> Self {
        marked
            .iter()
            .map(|&(counts, is_unit)| (decide(counts, thresholds).merges(), is_unit))
            .collect()
    }

    pub fn total(&self) -> u32 {
        self.right() + self.false_merges + self.missed
    }

    fn right(&self) -> u32 {
        self.true_merges + self.rightly_apart
    }

    pub fn precision(&self) -> Option<f64> {
        share(self.true_merges, self.true_merges + self.false_merges)
    }

    pub fn recall(&self) -> Option<f64> {
        share(self.true_merges, self.true_merges + self.missed)
    }

    pub fn f1(&self) -> Option<f64> {
        share(2 * self.true_merges, 2 * self.true_merges + self.false_merges + self.missed)
    }

    pub fn accuracy(&self) -> Option<f64> {
        share(self.right(), self.total())
    }
}

/// From whether each pair was merged, and whether it should have been.
impl FromIterator<(bool, bool)> for Contingency {
    fn from_iter<I: IntoIterator<Item = (bool, bool)>>(outcomes: I) -> Self {
        let mut table = Self::default();
        for outcome in outcomes {
            *match outcome {
                (true, true) => &mut table.true_merges,
                (true, false) => &mut table.false_merges,
                (false, true) => &mut table.missed,
                (false, false) => &mut table.rightly_apart,
            } += 1;
        }
        table
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub thresholds: Thresholds,
    /// On the marks that they were fitted to, which flatters them.
    pub fitted: Contingency,
    /// Each pair judged by thresholds that were fitted without its fifth of the marks.
    pub cross_validated: Contingency,
}

/// The thresholds of `start`'s rule that get the most marks right. One that need not move stays where it is.
pub fn fit(marked: &[Marked], start: &Thresholds) -> Fit {
    // `start` may have been fitted to these very marks, so no fold may see it.
    let unfitted = &Thresholds { rule: start.rule, ..Thresholds::default() };
    let held_out = (0..FOLDS).flat_map(|fold| {
        let part = |held: bool| {
            marked
                .iter()
                .enumerate()
                .filter(move |(at, _)| (at % FOLDS == fold) == held)
                .map(|(_, pair)| *pair)
        };
        let thresholds = search(&part(false).collect::<Vec<_>>(), unfitted);
        part(true).map(move |(counts, is_unit)| (decide(counts, &thresholds).merges(), is_unit))
    });
    let thresholds = search(marked, start);
    Fit {
        thresholds,
        fitted: Contingency::of(marked, &thresholds),
        cross_validated: held_out.collect(),
    }
}

/// One threshold: how to set it, the pair's value that it is compared with, and its range.
struct Knob {
    set: fn(&mut Thresholds, f64),
    value: fn(&super::Assessment) -> Option<f64>,
    range: (f64, f64),
}

/// Undoes the scaling of a threshold to the index.
fn for_the_web(value: f64, counts: &PairCounts) -> f64 {
    value / counts.scale(1.0)
}

const FLOOR: Knob = Knob {
    set: |t, v| t.min_pages = v.ceil() as u32,
    value: |a| Some(a.counts.n_s as f64),
    range: (1.0, 1e9),
};
const UH_KNOBS: &[Knob] = &[
    Knob { set: |t, v| t.mi_high = v, value: |a| Some(a.uh.mi), range: (0.0, 100.0) },
    Knob { set: |t, v| t.mi_low = v, value: |a| Some(a.uh.mi), range: (0.0, 100.0) },
    Knob {
        set: |t, v| t.id = v,
        value: |a| Some(for_the_web(a.uh.id_x.min(a.uh.id_y), &a.counts)),
        range: (0.0, 10.0),
    },
    Knob { set: |t, v| t.idr_low = v, value: |a| a.uh.idr, range: (0.0, 100.0) },
    Knob { set: |t, v| t.idr_high = v, value: |a| a.uh.idr, range: (0.0, 100.0) },
    FLOOR,
];
const OU_KNOBS: &[Knob] = &[
    Knob {
        set: |t, v| t.ou = v,
        value: |a| Some(for_the_web(a.ou?.score?, &a.counts)),
        range: (-100.0, 100.0),
    },
    FLOOR,
];

impl Knob {
    /// Halfway between neighbouring values, and just beyond both ends.
    fn cuts(&self, marked: &[Marked], start: &Thresholds) -> Vec<f64> {
        let values = marked.iter().filter_map(|(counts, _)| (self.value)(&assess(*counts, start)));
        let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        let between = values
            .windows(2)
            .step_by(values.len().div_ceil(MOST_CUTS).max(1))
            .map(|pair| pair[0].midpoint(pair[1]));
        let beyond = values
            .first()
            .map(|first| first - 0.01)
            .into_iter()
            .chain(values.last().map(|last| last + 0.01));
        between
            .chain(beyond)
            .map(|cut| ((cut * 1e4).round() / 1e4).clamp(self.range.0, self.range.1))
            .collect()
    }
}

/// Makes the best single move until none helps.
fn search(marked: &[Marked], start: &Thresholds) -> Thresholds {
    let knobs = if start.rule == Rule::Uh { UH_KNOBS } else { OU_KNOBS };
    let moves: Vec<(&Knob, f64)> = knobs
        .iter()
        .flat_map(|knob| knob.cuts(marked, start).into_iter().map(move |cut| (knob, cut)))
        .collect();
    let right = |thresholds: &Thresholds| Contingency::of(marked, thresholds).right();
    let mut best = *start;
    for _ in 0..MOST_ROUNDS {
        let moved = moves.iter().map(|(knob, cut)| {
            let mut moved = best;
            (knob.set)(&mut moved, *cut);
            moved
        });
        match moved.rev().max_by_key(right) {
            Some(better) if right(&better) > right(&best) => best = better,
            _ => break,
        }
    }
    best
}

//! Trains the parser's moves with a dynamic oracle (Goldberg and Nivre, 2013), and its relations.

use super::example::{Example, epochs};
use super::perceptron::{Perceptron, Settings};
use super::random::Random;
use crate::conllu::ConlluRow;
use crate::model::arcs::{self, LEFT, RIGHT, SHIFT, State};
use crate::model::table::{best, best_by};
use crate::model::{arc_features, relations};

const EPOCHS: usize = 20;
const QUICK_MOVES: Settings = Settings { bits: 16, margin: 16, unit: 10, floor: 1 };
const MOVES: Settings = Settings { bits: 19, margin: 80, unit: 25, floor: 1 };
const RELATIONS: Settings = Settings { bits: 13, margin: 12, unit: 20, floor: 2 };

pub(super) fn train(examples: &[Example], out: &mut Vec<u8>) {
    let mut quick = Perceptron::<{ arcs::CLASSES }>::new(QUICK_MOVES);
    let mut moves = Perceptron::<{ arcs::CLASSES }>::new(MOVES);
    let mut names = Perceptron::<{ relations::CLASSES }>::new(RELATIONS);
    let (mut state, mut random) = (State::default(), Random(5));
    for (epoch, example) in epochs(examples.iter().collect(), EPOCHS) {
        let tags: Vec<_> = example.guesses.iter().map(|guess| guess.tag).collect();
        state.start(&example.words_with_gaps(&mut random), &tags);
        state.finish(|state, allowed| {
            let right = cheapest_moves(state, &example.rows, allowed);
            let scores = quick.learn(&arc_features::quick(state), allowed, right);
            let guess = match best_by(&scores, allowed, arcs::SURE_LEAD) {
                (step, true) => step,
                _ => best(&moves.learn(&arc_features::all(state), allowed, right), allowed),
            };
            // Following its own mistakes teaches it to recover from them.
            if epoch > 0 || right >> guess & 1 == 1 { guess } else { right.ilog2() as usize }
        });
        for (position, row) in (1..).zip(&example.rows) {
            if row.head > 0 && row.head == usize::from(state.nodes[position].head) {
                let features = relations::features(&state, position);
                names.learn(&features, relations::ALLOWED, 1 << row.relation as u64);
            }
        }
    }
    out.extend(quick.to_bytes());
    out.extend(moves.to_bytes());
    out.extend(names.to_bytes());
}

/// A bit for each allowed move that puts the fewest right arcs out of reach.
fn cheapest_moves(state: &State, rows: &[ConlluRow], allowed: u64) -> u64 {
    // The root counts as a word after the last.
    let head = |position: usize| match rows[position - 1].head {
        0 => rows.len() + 1,
        head => head,
    };
    let (top, below, next) = (state.stacked(0), state.stacked(1), state.next);
    let orphans = (next..=rows.len()).filter(|&position| head(position) == top).count();
    let cost = |step: usize| match step {
        SHIFT => {
            let stack = || state.stack.iter().map(|&position| usize::from(position));
            let loses_head =
                head(next) > rows.len() || head(next) != top && stack().any(|at| at == head(next));
            stack().filter(|&at| head(at) == next).count() + usize::from(loses_head)
        }
        LEFT => {
            let could_be_root = state.stack.len() == 1;
            let later = head(top) > next && (head(top) <= rows.len() || could_be_root);
            orphans + usize::from(later || head(top) == below)
        }
        _ => orphans + usize::from((next..=rows.len()).contains(&head(top))),
    };
    let costs = [SHIFT, LEFT, RIGHT].map(|step| (allowed >> step & 1 == 1).then(|| cost(step)));
    let least = costs.into_iter().flatten().min();
    (0..).zip(costs).map(|(step, cost)| u64::from(cost == least) << step).sum()
}

//! Trains the parser's moves with a dynamic oracle (Goldberg and Nivre, 2013), and its relations.

use super::example::{Example, epochs};
use super::perceptron::{Perceptron, Settings, write};
use super::random::Random;
use crate::conllu::Row;
use crate::model::arcs::{self, LEFT, RIGHT, SHIFT, State};
use crate::model::relations;

pub(super) fn train(examples: &[Example], out: &mut Vec<u8>) {
    let mut moves = Perceptron::<{ arcs::CLASSES }>::new(Settings {
        bits: 20,
        margin: 50,
        unit: 20,
        floor: 2,
    });
    let mut names = Perceptron::<{ relations::CLASSES }>::new(Settings {
        bits: 15,
        margin: 8,
        unit: 20,
        floor: 2,
    });
    let (mut state, mut random) = (State::default(), Random(5));
    for (epoch, example) in epochs(examples.iter().collect(), 12) {
        state.start(&example.words_with_gaps(&mut random), &example.guesses);
        state.finish(|state, allowed| {
            let right = cheapest_moves(state, &example.rows, allowed);
            let guess = moves.learn(&state.features(), allowed, right);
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
    write(&moves.finish(), out);
    write(&names.finish(), out);
}

/// A bit for each allowed move that puts the fewest right arcs out of reach.
fn cheapest_moves(state: &State, rows: &[Row], allowed: u64) -> u64 {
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

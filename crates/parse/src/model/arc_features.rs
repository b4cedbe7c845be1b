//! What the parser sees of its state: s0 to s2 on the stack, b0 to b2 still to come, and their
//! outermost children on the left (l) and right (r).

use super::arcs::{Node, State};
use crate::Tag;
use crate::hash::features;

/// What can make up a plain noun phrase.
const MODIFIERS: [Tag; 5] = [Tag::Det, Tag::Adj, Tag::Num, Tag::Noun, Tag::Propn];

/// Enough to settle most moves.
pub(crate) fn quick(state: &State) -> [u32; 16] {
    let [s0, s1] = [0, 1].map(|depth| &state.nodes[state.stacked(depth)]);
    let [b0, b1, b2] = [0, 1, 2].map(|step| &state.nodes[state.next + step]);
    let [s0l, s0r, b0l] = [s0.left[0], s0.right[0], b0.left[0]].map(|at| state.node(at));
    features![
        [s0.id, s0.tag],
        [b0.id, b0.tag],
        [s0.fine, b0.tag],
        [s0.tag, b0.fine],
        [s0.tag, s1.fine],
        [s1.tag, s0.tag, b0.tag],
        [s0.tag, b0.tag, b1.tag],
        [s0.tag, b1.tag, b2.tag],
        [s0.tag, b1.coarse],
        [s0.tag, b0.tag, s0l.tag],
        [s0.tag, b0.tag, s0r.tag],
        [s0.tag, b0.tag, b0l.tag],
        [s0.tag, b0l.fine],
        [s0.tag, s1.tag, s0l.coarse],
        [s0.tag, b0.tag, distance(state.next - state.stacked(0))],
        [s0.tag, s1.tag, distance(state.stacked(0) - state.stacked(1))],
    ]
}

pub(crate) fn all(state: &State) -> [u32; 72] {
    let (top, below) = (state.stacked(0), state.stacked(1));
    let [s0, s1, s2] = [top, below, state.stacked(2)].map(|at| &state.nodes[at]);
    let [b0, b1, b2] = [0, 1, 2].map(|step| &state.nodes[state.next + step]);
    let [s0l, s0l2, s0r, s0r2] =
        [s0.left[0], s0.left[1], s0.right[0], s0.right[1]].map(|at| state.node(at));
    let [s1l, s1r, b0l, b0l2] =
        [s1.left[0], s1.right[0], b0.left[0], b0.left[1]].map(|at| state.node(at));
    let (s0_first, b0_first) = (state.node(s0.first), state.node(b0.first));
    let (ahead, behind) = (distance(state.next - top), distance(top - below));
    let marks = (s0.marks_before - s1.marks_before).min(2);
    let verbs_to_come = (state.nodes[state.length + 1].verbs_before - b0.verbs_before).min(2);
    let depth = state.stack.len().min(4);
    let (s1_first, before_next) = (state.node(s1.first), &state.nodes[state.next - 1]);
    let beyond = &state.nodes[state.next + 1..];
    let to_verb =
        beyond.iter().take(8).take_while(|node| node.verbs_before == b0.verbs_before).count();
    let is_modifier = |node: &&Node| MODIFIERS.iter().any(|&tag| tag as u8 == node.tag);
    let after_phrase = beyond.iter().take(8).find(|node| !is_modifier(node)).unwrap_or(b1);
    features![
        [s0.id, s0.tag],
        [s1.id, s1.tag],
        [b0.id, b0.tag],
        [b1.id, b1.tag],
        [s0.fine, s0.tag],
        [s0.fine, b0.fine],
        [s0.fine, s1.fine],
        [s0.id, s0.tag, b0.tag],
        [s0.tag, b0.id, b0.tag],
        [s0.id, s0.tag, s1.tag],
        [s0.tag, s1.id, s1.tag],
        [s0.fine, s0.tag, b0.tag],
        [s0.tag, b0.fine, b0.tag],
        [s0.tag, s1.fine, s1.tag],
        [s0.coarse, b0.coarse],
        [s0.coarse, s1.coarse],
        [s0.suffix, s0.tag, b0.tag, s1.tag],
        [s0.tag, b0.suffix, b0.tag],
        [s0.tag, b0.tag],
        [s1.tag, s0.tag, b0.tag],
        [s1.tag, s0.tag, b0.id],
        [s1.tag, s0.id, b0.tag],
        [s1.id, s0.tag, b0.tag],
        [s0.tag, b0.tag, b1.tag],
        [s0.tag, b0.id, b1.tag],
        [s0.tag, b0.tag, b1.id],
        [s0.tag, b0.id, b1.coarse],
        [s0.coarse, b0.id, b1.tag],
        [s0.tag, b0.tag, b1.tag, b2.tag],
        [s1.tag, s0.tag, b0.tag, b1.tag],
        [s2.tag, s1.tag, s0.tag],
        [s2.tag, s1.tag, s0.tag, b0.tag],
        [s2.tag, s1.tag, s0.tag, s0l.coarse, s1l.coarse],
        [s0.tag, b0.tag, after_phrase.tag, s1.tag],
        [s0.tag, b0.id, b1.tag, after_phrase.coarse],
        [s0.tag, s0l.tag, s0l2.tag],
        [s0.tag, s0r.tag, s0r2.tag],
        [s0.tag, b0.tag, b0l.tag, b0l2.tag],
        [s0.tag, b0.tag, s0l.tag],
        [s0.tag, b0.tag, s0r.tag],
        [s0.tag, b0.tag, s0l.id],
        [s0.tag, b0.tag, b0l.id],
        [s0.tag, b0.tag, s0l.tag, b0l.tag],
        [s1.tag, s0.tag, s0l.id],
        [s1.tag, s0.tag, s0l.tag, s0l2.tag, b0.tag],
        [s1.tag, s0.tag, s1l.tag, s0l.tag],
        [s1.tag, s0.tag, s1r.tag],
        [s1.tag, s0.tag, s1l.id],
        [s1.tag, s0l.id, b0.id],
        [s1.id, s0l.id],
        [s1.fine, s0l.id],
        [s0.id, b0l.id],
        [s0.fine, b0.id],
        [s0.tag, s0_first.id, b0.tag, b0_first.tag],
        [s0.tag, s0r.id, b0.tag],
        [s0.tag, b0.tag, ahead],
        [s0.tag, b0.tag, s0l.coarse, b0l.coarse],
        [s0.tag, s1.tag, behind, marks],
        [s0.tag, b0.id, ahead],
        [s0.tag, s0.left_count, s0.right_count, b0.tag],
        [s0.tag, s0.coarse, s0r.tag, b0.tag, b0l.tag],
        [s0.tag, b0.tag, b0.left_count],
        [s0.tag, b0.tag, verbs_to_come, depth],
        [s0.tag, s0l.tag, b0.id, depth],
        [s0.tag, s0_first.id, s1.tag, s1_first.coarse],
        [s0.tag, s0_first.id, s0l2.id, s1.tag],
        [s0.tag, before_next.tag, b0.tag, b0_first.coarse],
        [s0.tag, b0.tag, b0_first.id, b0l2.coarse],
        [s0.tag, s1.tag, b0.id, to_verb],
        [s0.tag, s0l.tag, b0.tag, to_verb, depth],
        [s0.tag, s1.tag, b0.id, b1.coarse, b2.tag],
        [s0.tag, s1.tag, depth, b0.id, s0l.coarse],
    ]
}

pub(crate) fn distance(words: usize) -> usize {
    match words {
        0..5 => words,
        5..8 => 5,
        8..15 => 6,
        _ => 7,
    }
}

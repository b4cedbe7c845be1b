//! Names each arc of a finished tree.

use super::arc_features::distance;
use super::arcs::State;
use super::table::Table;
use crate::Relation;
use crate::hash::features;

pub(crate) const CLASSES: usize = Relation::ALL.len();
pub(crate) type Weights = Table<CLASSES, 40>;
/// Only a word without a head is a root.
pub(crate) const ALLOWED: u64 = (1 << Relation::ALL.len()) - 1 - (1 << Relation::Root as u64);

pub(crate) fn features(tree: &State, position: usize) -> [u32; 14] {
    let child = &tree.nodes[position];
    let head = tree.node(child.head);
    let side = position < usize::from(child.head);
    let [left, second] = child.left.map(|at| tree.node(at));
    let (before, after) = (&tree.nodes[position - 1], &tree.nodes[position + 1]);
    let right = tree.node(child.right[0]);
    features![
        [side, child.tag, head.tag],
        [side, child.id, child.tag],
        [side, child.id, head.tag],
        [side, child.tag, head.id],
        [side, child.fine, head.tag],
        [side, child.tag, head.fine],
        [side, child.tag, head.tag, distance(position.abs_diff(child.head.into()))],
        [side, child.tag, head.tag, left.tag, second.tag],
        [side, child.tag, left.id],
        [side, child.tag, second.id],
        [side, child.tag, right.id],
        [side, child.tag, head.tag, before.tag, after.tag],
        [side, child.tag, head.tag, tree.node(head.left[0]).tag, head.head == 0],
        [side, child.tag, child.suffix],
    ]
}

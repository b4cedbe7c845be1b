//! Leaves out the tokens that some parsers make of white space.

use super::{ConlluRow, heads};
use crate::tree;

/// Such a token has an empty form. What hangs from it moves up to its head.
pub(super) fn remove(mut rows: Vec<ConlluRow>) -> Vec<ConlluRow> {
    if rows.iter().all(|row| !row.form.is_empty()) {
        return rows;
    }
    let depths = tree::depths(&heads(&rows)).expect("the reader refuses cycles");
    let mut top_down: Vec<usize> = (0..rows.len()).collect();
    top_down.sort_by_key(|&index| depths[index]);
    for index in top_down {
        let head = rows[index].head.checked_sub(1).map(|at| &rows[at]);
        if let Some(space) = head.filter(|head| head.form.is_empty()) {
            rows[index].head = space.head;
        }
    }
    let mut new_positions = vec![0];
    for (index, row) in rows.iter().enumerate() {
        new_positions.push(new_positions[index] + usize::from(!row.form.is_empty()));
    }
    rows.retain(|row| !row.form.is_empty());
    rows.iter_mut().for_each(|row| row.head = new_positions[row.head]);
    rows
}

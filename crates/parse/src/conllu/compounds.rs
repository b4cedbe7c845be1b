//! Makes one token of a hyphenated compound that a treebank has split.

use std::ops::Range;

use super::{ConlluRow, heads};
use crate::{Tag, tree};

pub(crate) fn rejoin(rows: &[ConlluRow]) -> Vec<ConlluRow> {
    let groups = groups(rows);
    let mut merged = merge(rows, &groups, |_| None);
    for (row, group) in merged.iter_mut().zip(groups) {
        let last = &rows[group.end - 1];
        let stem: String = rows[group.start..group.end - 1].iter().map(|row| &*row.form).collect();
        row.span = rows[group.start].span.start..last.span.end;
        row.form = format!("{stem}{}", last.form);
        row.lemma = format!("{stem}{}", last.lemma);
    }
    merged
}

/// A row for each group, with heads renumbered. Unless `choose` names one, it is the row nearest
/// the root, so that no cycle arises.
pub(super) fn merge(
    rows: &[ConlluRow],
    groups: &[Range<usize>],
    choose: impl Fn(&Range<usize>) -> Option<usize>,
) -> Vec<ConlluRow> {
    let depths = tree::depths(&heads(rows)).expect("the reader refuses cycles");
    let mut new_positions = vec![0];
    for (position, group) in (1..).zip(groups) {
        new_positions.extend(group.clone().map(|_| position));
    }
    let row = |group: &Range<usize>| {
        let top = || group.clone().rev().min_by_key(|&index| depths[index]);
        let row = &rows[choose(group).or_else(top).unwrap_or(group.start)];
        ConlluRow { head: new_positions[row.head], ..row.clone() }
    };
    groups.iter().map(row).collect()
}

/// The rows of each token.
fn groups(rows: &[ConlluRow]) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    for index in 0..rows.len() {
        match groups.last_mut() {
            Some(group) if continues_compound(rows, index) => group.end += 1,
            _ => groups.push(index..index + 1),
        }
    }
    groups
}

/// Whether a hyphen between letters or digits stands just before or after the start of a row.
fn continues_compound(rows: &[ConlluRow], index: usize) -> bool {
    if rows[index].tag == Tag::Pron && rows[index].form.starts_with('-') {
        return false;
    }
    let touches = |at: usize| rows[at - 1].span.end == rows[at].span.start;
    let before = (index.saturating_sub(2)..index).rev().take_while(|&at| touches(at + 1));
    let after = (index..rows.len().min(index + 2)).take_while(|&at| touches(at));
    let mut before = before.flat_map(|at| rows[at].form.chars().rev());
    let mut after = after.flat_map(|at| rows[at].form.chars());
    let (b, a, c, d) = (before.next(), before.next(), after.next(), after.next());
    [[a, b, c], [b, c, d]].iter().any(|characters| {
        matches!(characters, [Some(left), Some('-' | '\u{2010}' | '\u{2011}'), Some(right)]
            if left.is_alphanumeric() && right.is_alphanumeric())
    })
}

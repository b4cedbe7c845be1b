//! Removes the numbers that manuscripts, bills and patents have beside their lines.

use super::words::Word;

/// Lines are numbered one by one, or by one of these steps.
const STEPS: [u32; 3] = [1, 5, 10];
const FEWEST: usize = 3;

/// A number at either end of a row.
struct Number {
    row: usize,
    word: usize,
    value: u32,
    left: f32,
    right: f32,
}

pub(super) fn remove(rows: &mut Vec<Vec<Word<'_>>>) {
    let mut numbers: Vec<Number> = rows.iter().enumerate().flat_map(numbers).collect();
    numbers.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut doomed = Vec::new();
    for column in numbers.chunk_by_mut(|a, b| b.left < a.right) {
        column.sort_by_key(|number| number.row);
        if numbers_lines(column, rows) {
            doomed.extend(column.iter().map(|number| (number.row, number.word)));
        }
    }
    doomed.sort_unstable();
    for (row, word) in doomed.into_iter().rev() {
        rows[row].remove(word);
    }
    rows.retain(|words| !words.is_empty());
}

fn numbers((row, words): (usize, &Vec<Word<'_>>)) -> Vec<Number> {
    let number = |(at, word): (usize, &Word<'_>)| {
        let text: String = word.glyphs.iter().map(|glyph| glyph.text.as_str()).collect();
        Some(Number {
            row,
            word: at,
            value: text.parse().ok()?,
            left: word.left(),
            right: word.right(),
        })
    };
    let ends = words.iter().enumerate().filter(|(at, _)| *at == 0 || at + 1 == words.len());
    ends.filter_map(number).collect()
}

/// Whether a column of numbers counts evenly, in a strip of the page that the text keeps out of.
fn numbers_lines(column: &[Number], rows: &[Vec<Word<'_>>]) -> bool {
    let counts_by = |step: u32| {
        let steps =
            column.array_windows().filter(|[a, b]| b.value.checked_sub(a.value) == Some(step));
        // The page's own number may stand in the same strip.
        let counted = steps.count() + 1;
        counted >= FEWEST && counted + 1 >= column.len()
    };
    if !STEPS.into_iter().any(counts_by) {
        return false;
    }
    let left = column.iter().map(|number| number.left).fold(f32::INFINITY, f32::min);
    let right = column.iter().map(|number| number.right).fold(left, f32::max);
    let in_strip = rows.iter().flatten().filter(|word| word.left() < right && left < word.right());
    // A running head or foot may cross it.
    in_strip.count().saturating_sub(column.len()) <= (column.len() / 4).min(3)
}

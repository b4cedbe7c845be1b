//! Removes what is not prose: running heads and feet, page numbers, program code and tables of contents.

use super::lines::{Body, Line};
use crate::vocabulary::WordList;
use std::collections::{HashMap, HashSet};

/// How many rows a head or a foot may have.
const MAX_ROWS: usize = 3;

/// A row of lines in the top or bottom margin.
struct MarginRow {
    page: usize,
    /// Its height on the page, in steps of a few points.
    slot: i32,
    lines: Vec<usize>,
    /// Its letters alone, which stay the same while the page number changes.
    letters: String,
    /// How far each number at an end of a line is from the page's position. That too stays the same.
    offsets: Vec<i64>,
    has_page_number: bool,
}

pub(super) fn remove(pages: &mut [Vec<Line>], body: &Body) {
    let rows: Vec<MarginRow> =
        pages.iter().enumerate().flat_map(|(page, lines)| margin_rows(page, lines, body)).collect();
    let (mut same_letters, mut same_offset) = (HashMap::new(), HashMap::new());
    for row in &rows {
        *same_letters.entry((row.slot, &row.letters)).or_insert(0) += 1;
        for offset in &row.offsets {
            *same_offset.entry((row.slot, offset)).or_insert(0) += 1;
        }
    }
    // In a long document, two pages can start alike by chance.
    let often = if pages.len() <= 6 { 2 } else { 3 };
    let is_evident = |row: &MarginRow| {
        row.has_page_number
            || (!row.letters.is_empty() && same_letters[&(row.slot, &row.letters)] >= often)
            || row
                .offsets
                .iter()
                .any(|offset| same_offset[&(row.slot, offset)] >= often.max(pages.len() / 8))
    };
    // A head that names the section may never repeat, but it stands where the others do.
    let mut votes = HashMap::new();
    for row in &rows {
        *votes.entry(row.slot).or_insert(0) += if is_evident(row) { 1 } else { -1 };
    }
    let furniture = rows.iter().filter(|row| is_evident(row) || votes[&row.slot] > 0);
    let doomed: HashSet<(usize, usize)> =
        furniture.flat_map(|row| row.lines.iter().map(|&line| (row.page, line))).collect();

    let is_code = |line: &Line| line.is_monospaced && !body.is_monospaced;
    for (page, lines) in pages.iter_mut().enumerate() {
        let contents: Vec<(f32, f32)> = lines
            .iter()
            .filter(|line| has_leader(&line.text))
            .map(|line| (line.y, line.right))
            .collect();
        let is_contents = |line: &Line| {
            contents
                .iter()
                .any(|&(y, right)| (line.y - y).abs() < 1.0 && line.left < right + 3.0 * line.size)
        };
        for at in 1..lines.len() {
            lines[at].follows_cell =
                is_code(&lines[at - 1]) && lines[at - 1].is_level_with(&lines[at]);
        }
        let mut at = 0;
        lines.retain(|line| {
            at += 1;
            !(doomed.contains(&(page, at - 1)) || is_contents(line) || is_code(line))
        });
    }
}

/// The outermost rows of a page, if white space sets them apart from the rest.
fn margin_rows(page: usize, lines: &[Line], body: &Body) -> Vec<MarginRow> {
    let mut order: Vec<usize> = (0..lines.len()).collect();
    order.sort_by(|&a, &b| lines[a].y.total_cmp(&lines[b].y));
    let mut rows: Vec<&[usize]> =
        order.chunk_by(|&a, &b| lines[b].y - lines[a].y < 0.3 * body.size).collect();
    let mut found = Vec::new();
    for _edge in ["top", "bottom"] {
        let is_apart = |[a, b]: &[&[usize]; 2]| {
            (lines[a[0]].y - lines[b[0]].y).abs() > 1.4 * body.leading.min(1.3) * body.size
        };
        let depth =
            rows.array_windows().take(MAX_ROWS).position(is_apart).map_or(0, |last| last + 1);
        let margin = rows
            .drain(..depth)
            .filter(|row| row.iter().all(|&line| lines[line].size < 1.25 * body.size));
        found.extend(margin.map(|row| describe(page, row, lines)));
        rows.reverse();
    }
    // On a page with one row of text, or none, the margins have nothing to stand apart from.
    if let [row] = rows[..]
        && row.iter().any(|&line| page_number(&lines[line].text).is_some())
    {
        found.push(describe(page, row, lines));
    }
    found
}

fn describe(page: usize, row: &[usize], lines: &[Line]) -> MarginRow {
    let texts = || row.iter().map(|&line| lines[line].text.as_str());
    let ends = texts().flat_map(|text| [text.split(' ').next(), text.rsplit(' ').next()]).flatten();
    let offsets: HashSet<i64> =
        ends.filter_map(page_number).map(|number| number - page as i64).collect();
    let is_alone = row.len() == 1;
    MarginRow {
        page,
        slot: (lines[row[0]].y / 3.0).round() as i32,
        lines: row.to_vec(),
        letters: texts().flat_map(str::chars).filter(|c| c.is_alphabetic()).collect(),
        offsets: offsets.into_iter().collect(),
        has_page_number: texts()
            .filter_map(page_number)
            .any(|number| is_alone || (page > 0 && number == page as i64 + 1)),
    }
}

/// The number in "7", "– 7 –", "Page 7 of 12", "7/12" or "vii".
fn page_number(text: &str) -> Option<i64> {
    const ROMAN: &str = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx";
    let text = text.to_lowercase();
    let words = text.split([' ', '-', '–', '—', '/', '|']).filter(|word| !word.is_empty());
    // Longer lines are ruled out before their words are looked up.
    let words = Some(Vec::from_iter(words)).filter(|words| words.len() <= 4)?;
    let words =
        Vec::from_iter(words.into_iter().filter(|word| !WordList::PAGE_NUMBER_WORDS.has(word)));
    let number = |word: &str| word.parse::<u16>().ok().map(i64::from);
    match words[..] {
        [word] => number(word)
            .or_else(|| ROMAN.split(' ').position(|roman| roman == word).map(|at| at as i64 + 1)),
        [word, total] => number(total).and(number(word)),
        _ => None,
    }
}

/// The dots that lead from an entry to its page number.
fn has_leader(text: &str) -> bool {
    text.contains(". . . . .") || text.contains("......")
}

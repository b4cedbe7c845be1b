//! Tells a table whose columns translate one another.

use super::{DOMINANCE, SAMPLE_ROWS, column_language, count_words, split_header, text_language};
use crate::aligned::AlignedSegments;
use crate::sheet::{MAX_TITLE_ROWS, heading_key};
use crate::vocabulary::WordList;
use crate::{Language, ReadOptions, Sheet, TableRow};

/// The columns that are sides, the source first, and the rows below the header.
struct Sides<'a> {
    columns: Vec<(usize, Option<Language>)>,
    body: &'a [TableRow],
}

/// The segments of a table, if each of its sheets is aligned.
pub(super) fn aligned(sheets: &[Sheet], options: &ReadOptions) -> Option<AlignedSegments> {
    let wants_pairs = options.source_first || options.target.is_some();
    let filled = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    let tables =
        filled.map(|sheet| headed(&sheet.rows).or_else(|| detected(&sheet.rows, wants_pairs)));
    let mut aligned = AlignedSegments::default();
    let mut unlabelled = [None, None];
    for Sides { columns, body } in tables.collect::<Option<Vec<_>>>()? {
        let side = |(at, &(column, language)): (usize, &(usize, Option<Language>))| match language {
            Some(language) => (column, aligned.labelled(language.code)),
            None => (column, *unlabelled[at.min(1)].get_or_insert_with(|| aligned.unlabelled())),
        };
        let sides: Vec<_> = columns.iter().enumerate().map(side).collect();
        for row in body {
            aligned.next_unit();
            sides.iter().for_each(|&(column, side)| aligned.push(side, row.cell(column)));
        }
    }
    Some(aligned)
}

/// Under a header that names two languages or more, or a source and a target.
fn headed(rows: &[TableRow]) -> Option<Sides<'_>> {
    rows.iter().enumerate().take(MAX_TITLE_ROWS + 1).find_map(|(at, header)| {
        let body = &rows[at + 1..];
        let headings = || header.cells.iter().enumerate();
        let named = headings().filter_map(|(column, cell)| Some((column, text_language(cell)?)));
        let named: Vec<_> = named.collect();
        // Further down, such a row is more likely a pair of words that happen to be codes.
        let is_header = rows[..at].iter().all(|title| title.filled() < header.filled());
        if is_header && named.iter().any(|(_, language)| *language != named[0].1) {
            let columns = named.into_iter().map(|(column, language)| (column, Some(language)));
            return Some(Sides { columns: columns.collect(), body });
        }
        let find = |list: WordList| headings().find(|(_, cell)| list.has(&heading_key(cell)));
        let (source, target) = (find(WordList::SOURCE_HEADINGS)?, find(WordList::TARGET_HEADINGS)?);
        // A table of texts may have a source and a target that are neither.
        let is_aligned = is_header && find(WordList::TEXT_HEADINGS).is_none();
        is_aligned.then(|| Sides { columns: vec![(source.0, None), (target.0, None)], body })
    })
}

/// Two columns of words, of like length, in two languages. A caller that wants pairs need not be convinced of that.
fn detected(rows: &[TableRow], wants_pairs: bool) -> Option<Sides<'_>> {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let words = |column| sample.iter().map(|row| count_words(row.cell(column))).sum::<usize>();
    let width = sample.iter().map(|row| row.cells.len()).max()?;
    let most = (0..width).map(words).max()?;
    let wordy: Vec<usize> = (0..width).filter(|&column| words(column) * DOMINANCE > most).collect();
    let [source, target] = wordy[..] else { return None };
    // A first pair of short segments looks like a header too, but a header has few words in each cell.
    let body = match split_header(rows) {
        (Some(header), _) if header.cells.iter().any(|cell| super::is_text_heading(cell)) => {
            return None;
        }
        (Some(header), body) if header.cells.iter().all(|cell| count_words(cell) <= 1) => body,
        _ => &rows[rows.iter().take_while(|row| row.filled() == 1).count()..],
    };
    (wants_pairs || column_language(body, source)? != column_language(body, target)?)
        .then(|| Sides { columns: vec![(source, None), (target, None)], body })
}

//! Which rows a list shows, and in what order. None of it changes a score.

mod filter;
mod grouping;
mod row;
mod search;
mod selection;

use std::cmp::Reverse;
use std::ops::Range;

use termsift_rank::CandidateId;

use crate::reviewed::Reviewed;
use filter::Filter;
pub(crate) use grouping::{Group, Grouping, RowId};
pub use row::TermRow;
pub(crate) use search::Search;
pub use selection::{Selection, SortBy, Status};

/// The items in a range, as far as there are any, and the place of the first.
pub(crate) fn clamped<T>(all: &[T], range: Range<usize>) -> (usize, &[T]) {
    let first = range.start.min(all.len());
    (first, &all[first..range.end.clamp(first, all.len())])
}

pub(crate) struct List {
    selection: Selection,
    pub grouping: Grouping,
    pub rows: Vec<RowId>,
}

/// Keeps scrolling and verdicts quick.
#[derive(Default)]
pub(crate) struct ListCache {
    list: Option<List>,
    filter: Option<Filter>,
    a_to_z: Option<Vec<CandidateId>>,
}

impl ListCache {
    pub(crate) fn forget(&mut self, same_candidates: bool) {
        self.list = None;
        if !same_candidates {
            *self = Self::default();
        }
    }

    pub(crate) fn list(&mut self, selection: &Selection, reviewed: &Reviewed) -> &mut List {
        let kept = self.list.take().filter(|list| list.selection == *selection);
        let list = kept.unwrap_or_else(|| self.make(selection, reviewed));
        self.list.insert(list)
    }

    fn make(&mut self, selection: &Selection, reviewed: &Reviewed) -> List {
        let analysis = &reviewed.analysis;
        let grouping =
            Grouping::new(reviewed, selection.folds(&reviewed.review), selection.with_apart);
        self.filter.take_if(|filter| !filter.serves(selection));
        let filter = self.filter.get_or_insert_with(|| Filter::new(selection, reviewed));
        let group = |row| grouping.group(row, reviewed);
        let keeps = |&row: &RowId| filter.keeps(selection, &group(row), reviewed);
        let shown = |order: &mut dyn Iterator<Item = CandidateId>| -> Vec<RowId> {
            let leads = order.filter(|&a| grouping.has_row(a, reviewed));
            leads.map(RowId::Candidate).filter(keeps).collect()
        };
        let mut rows = match selection.sort {
            SortBy::Score(measure) => shown(&mut analysis.column(measure).order.iter().copied()),
            SortBy::Term => {
                let order = self.a_to_z.get_or_insert_with(|| {
                    let mut all: Vec<_> = analysis.ids().collect();
                    all.sort_by_cached_key(|&a| analysis.language().sort_key(analysis.term(a)));
                    all
                });
                shown(&mut order.iter().copied())
            }
            SortBy::Freq | SortBy::ContrastFreq => {
                let mut rows = shown(&mut analysis.ids());
                rows.sort_by_cached_key(|&row| {
                    let freq = group(row).freq(reviewed);
                    Reverse(if selection.sort == SortBy::Freq {
                        freq.domain
                    } else {
                        freq.contrast
                    })
                });
                rows
            }
        };
        if selection.reversed {
            rows.reverse();
        }
        if selection.with_apart {
            rows.splice(..0, reviewed.apart.iter().map(|&(id, _)| RowId::Apart(id)).filter(keeps));
        }
        List { selection: selection.clone(), grouping, rows }
    }
}

//! From a list to the content of an export. The page and the command both come here.

mod candidates;
mod concepts;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use termsift_rank::Measure;
use termsift_report::{Format, Layout, ListedTerm, Report};

use crate::list::{Group, Grouping, RowId, Selection, Status};
use crate::reviewed::Reviewed;
use crate::session::Session;

/// The measures that a list by this one gives: the paper's four, and itself.
pub fn measures_beside(measure: Measure) -> Vec<Measure> {
    let own = Some(measure).filter(|measure| !Measure::PUBLISHED.contains(measure));
    Measure::PUBLISHED.into_iter().chain(own).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportRequest {
    pub selection: Selection,
    /// The scores to give.
    pub measures: Vec<Measure>,
    /// Only the first so many.
    pub top: Option<usize>,
    pub layout: Layout,
    pub format: Format,
    /// The budget of a fetch that has just been made, for the record.
    pub budget: Option<usize>,
}

impl ExportRequest {
    pub fn new(
        selection: Selection,
        measures: Vec<Measure>,
        layout: Layout,
        format: Format,
    ) -> Self {
        Self { selection, measures, top: None, layout, format, budget: None }
    }
}

struct Export<'a> {
    request: &'a ExportRequest,
    reviewed: &'a Reviewed,
    grouping: &'a Grouping,
    rows: Vec<RowId>,
}

impl Session {
    fn export<'a>(&'a mut self, request: &'a ExportRequest) -> Option<Export<'a>> {
        let reviewed = self.reviewed.as_ref()?;
        let list = self.lists.list(&request.selection, reviewed);
        // A termbase has no way to say "not a term".
        let is_termbase = request.layout != Layout::Candidates || request.format.is_tbx();
        let belongs = |&row: &RowId| {
            !is_termbase || list.grouping.group(row, reviewed).status(reviewed) != Status::Rejected
        };
        // The terms of one concept may have a row each.
        let mut concepts = HashSet::new();
        let is_first = |&row: &RowId| {
            let concept = list.grouping.group(row, reviewed).concept;
            request.layout == Layout::Candidates
                || concept.is_none_or(|it| concepts.insert(it.concept.id))
        };
        let rows = list.rows.iter().copied().filter(belongs).filter(is_first);
        let rows = rows.take(request.top.unwrap_or(usize::MAX)).collect();
        Some(Export { request, reviewed, grouping: &list.grouping, rows })
    }

    /// How many rows or concepts the export will hold.
    pub fn export_count(&mut self, request: &ExportRequest) -> usize {
        self.export(request).map_or(0, |export| export.rows.len())
    }

    /// `None` without an analysis. A list's rows are made as they are written.
    pub fn report<'a>(
        &'a mut self,
        request: &'a ExportRequest,
    ) -> Option<Report<impl Iterator<Item = ListedTerm> + 'a>> {
        let source = self.engine.fetched().map(|fetched| fetched.source.clone());
        let title =
            Some(&*self.name).filter(|it| !it.is_empty()).unwrap_or(request.layout.label()).into();
        let export = self.export(request)?;
        Some(match request.layout {
            Layout::Candidates => Report::Candidates(export.header(source), export.listed_terms()),
            Layout::Glossary => Report::Glossary(export.glossary(title)),
            Layout::Index => Report::Index(export.index(title)),
        })
    }
}

/// In order, on all cores where there are threads.
pub(crate) fn map_all<T: Sync, U: Send>(all: &[T], each: impl Fn(&T) -> U + Sync + Send) -> Vec<U> {
    #[cfg(feature = "built-in")]
    use rayon::prelude::*;
    #[cfg(feature = "built-in")]
    let all = all.par_iter();
    #[cfg(not(feature = "built-in"))]
    let all = all.iter();
    all.map(each).collect()
}

impl<'a> Export<'a> {
    fn group(&self, row: RowId) -> Group<'a> {
        self.grouping.group(row, self.reviewed)
    }
}

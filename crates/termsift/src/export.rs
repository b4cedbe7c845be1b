//! From a list to the content of an export. The page and the command both come here.

use serde::{Deserialize, Serialize};
use termsift_project::{Concept, Quotation, Term, TermKind, Usage, every_setting};
use termsift_rank::learned::chance;
use termsift_rank::{CandidateId, Measure};
use termsift_report::{
    CountedForm, Format, Layout, ListHeader, ListedTerm, OptionalColumns, Report,
};

use crate::list::{Group, Grouping, RowId, Selection, Status};
use crate::reviewed::Reviewed;
use crate::session::Session;

/// So many rows are in memory at a time.
const ROWS_AT_ONCE: usize = 4096;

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
        let rows = list.rows.iter().copied().filter(belongs);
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
        let export = self.export(request)?;
        Some(Report::Candidates(export.header(source), export.listed_terms()))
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

    fn header(&self, source: Option<String>) -> ListHeader {
        let ExportRequest { selection, measures, format, budget, .. } = self.request;
        let analysis = &self.reviewed.analysis;
        map_all(measures, |&measure| _ = analysis.column(measure));
        let mut settings = every_setting(analysis.settings());
        settings.extend(source.map(|source| ("source".into(), source)));
        settings.extend(budget.map(|budget| ("budget".into(), budget.to_string())));
        settings.extend(selection.record(&self.reviewed.review));
        let spearman =
            || analysis.statistics(measures, &analysis.most_frequent(usize::MAX)).spearman;
        ListHeader {
            language: self.reviewed.language().into(),
            settings,
            measures: measures.iter().map(|measure| measure.name().into()).collect(),
            spearman: matches!(format, Format::Json | Format::Xlsx).then(spearman),
            columns: self.columns(),
        }
    }

    fn columns(&self) -> OptionalColumns {
        let mut columns = OptionalColumns::default();
        for group in self.rows.iter().map(|&row| self.group(row)) {
            columns.chance |= group.lead().is_some();
            columns.example |= group.freq(self.reviewed).domain > 0;
            if group.concept.is_none() && self.linked(&group).is_empty() {
                continue;
            }
            let concept = self.concept(&group);
            let is_short = |term: &Term| term.kind == TermKind::Abbreviation;
            columns.abbreviations |= concept.terms.iter().skip(1).any(is_short);
            columns.variants |= !concept.terms.iter().skip(1).all(is_short);
            columns.status |= concept.verdict.is_some();
            columns.note |= !concept.note.is_empty();
            columns.example |= concept.terms.iter().any(|term| term.context.is_some());
            columns.definition |= concept.definition.is_some();
            columns.subject |= !concept.subject.is_empty();
        }
        columns.chance &= self.request.measures.contains(&Measure::OtPlus);
        columns
    }

    /// The variants that a row names beside its concept's terms: those folded into it or, in a list
    /// that is not folded, those of a row without a verdict that are as open and as visible as it is.
    fn linked(&self, group: &Group) -> Vec<CandidateId> {
        let (reviewed, selection) = (self.reviewed, &self.request.selection);
        let Some(lead) = group.lead() else { return Vec::new() };
        let mut linked = match selection.folds(&reviewed.review) {
            true => group.unclaimed(reviewed),
            false if reviewed.verdict(lead).is_some() => Vec::new(),
            false => Vec::from_iter(reviewed.analysis.variants(lead).into_iter().filter(|&b| {
                let is_hidden =
                    reviewed.is_hidden(b) || selection.hide_known && reviewed.is_known(b);
                !is_hidden && reviewed.verdict(b).is_none() && !group.members().contains(&b)
            })),
        };
        linked.retain(|&b| b != lead);
        linked
    }

    /// The row as a concept, with each term under the form that a list shows.
    fn concept(&self, group: &Group) -> Concept {
        let (reviewed, analysis) = (self.reviewed, &self.reviewed.analysis);
        let stored = group.stored_terms(reviewed).into_iter().map(|(term, found)| Term {
            headword: reviewed.label(term, found).into(),
            ..term.clone()
        });
        let new = |a| Term::new(reviewed.language(), analysis.term(a));
        let own = group.lead().filter(|_| group.concept.is_none()).map(new);
        let linked = self.linked(group).into_iter().map(|b| {
            let is_short = analysis.is_abbreviation(b);
            let kind = if is_short { TermKind::Abbreviation } else { TermKind::Variant };
            Term { kind, usage: Usage::Admitted, ..new(b) }
        });
        let said = group.concept.map(|keyed| Concept::clone(&keyed.concept)).unwrap_or_default();
        Concept { terms: stored.chain(own).chain(linked).collect(), ..said }
    }

    fn listed_terms(self) -> impl Iterator<Item = ListedTerm> + 'a {
        (0..self.rows.len()).step_by(ROWS_AT_ONCE).flat_map(move |first| {
            let rows = &self.rows[first..self.rows.len().min(first + ROWS_AT_ONCE)];
            map_all(rows, |&row| self.listed_term(&self.group(row)))
        })
    }

    fn listed_term(&self, group: &Group) -> ListedTerm {
        let (reviewed, analysis) = (self.reviewed, &self.reviewed.analysis);
        let (term, freq, places) =
            (group.label(reviewed), group.freq(reviewed), group.places(reviewed));
        let mut documents: Vec<usize> = places.iter().map(|place| place.passage.document).collect();
        documents.sort_unstable();
        documents.dedup();
        let forms = group.members().iter().flat_map(|&a| analysis.forms(a));
        let mut forms: Vec<_> =
            forms.map(|it| CountedForm { text: it.text, count: it.count }).collect();
        for (term, found) in group.stored_terms(reviewed) {
            if found.candidates().is_empty() && term.language == reviewed.language() {
                let count = found.phrase_places().len() as u32;
                forms.push(CountedForm { text: term.name().into(), count });
            }
        }
        forms.sort_by_key(|form| std::cmp::Reverse(form.count));

        let mut concept = self.concept(group);
        let has_context = concept.terms.iter().any(|term| term.context.is_some());
        if let Some(own) = concept.terms.first_mut().filter(|_| !has_context) {
            own.context =
                analysis.example(&places).map(|text| Quotation { text, ..Quotation::default() });
        }
        let score = |measure| group.lead().map(|a| analysis.column(measure).scores[a]);
        let measures = &self.request.measures;
        ListedTerm {
            key: group.lead().map_or_else(|| term.to_lowercase(), |a| analysis.key(a)),
            head: group.lead().map_or("", |a| analysis.head(a)).into(),
            term,
            forms,
            freq: freq.domain,
            docs: documents.len() as u32,
            contrast_freq: freq.contrast,
            scores: measures.iter().copied().filter_map(score).collect(),
            chance: measures
                .iter()
                .copied()
                .find(|&it| it == Measure::OtPlus)
                .and_then(score)
                .map(chance),
            concept,
        }
    }
}

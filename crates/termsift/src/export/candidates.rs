//! The layout with counts and scores: the rows as the list shows them.

use termsift_project::{Concept, Term, TermKind, Usage, every_setting};
use termsift_rank::learned::chance;
use termsift_rank::{CandidateId, Measure};
use termsift_report::{CountedForm, Format, ListHeader, ListedTerm, OptionalColumns};

use super::{Export, ExportRequest, map_all};
use crate::list::Group;

/// So many rows are in memory at a time.
const ROWS_AT_ONCE: usize = 4096;

impl<'a> Export<'a> {
    pub(super) fn header(&self, source: Option<String>) -> ListHeader {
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
            rows: self.rows.len(),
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
            let (own, translations): (Vec<&Term>, Vec<&Term>) = concept
                .terms
                .iter()
                .skip(1)
                .partition(|it| it.language == concept.terms[0].language);
            columns.abbreviations |= own.iter().copied().any(is_short);
            columns.variants |= !own.into_iter().all(is_short);
            columns.translations |= !translations.is_empty();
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

    pub(super) fn listed_terms(self) -> impl Iterator<Item = ListedTerm> + 'a {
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
        if let Some(own) = concept.terms.first_mut() {
            let found = || group.lead().map(|a| reviewed.part_of_speech(a));
            own.part_of_speech = own.part_of_speech.or_else(found);
            if own.context.is_none() {
                let count =
                    group.lead().map_or(places.len(), |a| analysis.counts(a).domain.f as usize);
                own.context = (reviewed.automatic_context(&places[..count]))
                    .or_else(|| reviewed.contexts(&places, 1).pop());
            }
        }
        let stored =
            group.stored_terms(reviewed).first().map(|(it, found)| reviewed.headword(it, found));
        let headword = stored.or_else(|| group.lead().map(|a| analysis.headword(a)));
        let score = |measure| group.lead().map(|a| analysis.column(measure).scores[a]);
        let measures = &self.request.measures;
        ListedTerm {
            key: group.lead().map_or_else(|| term.to_lowercase(), |a| analysis.key(a)),
            head: group.lead().map_or("", |a| analysis.head(a)).into(),
            headword: headword.unwrap_or_else(|| term.clone()),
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

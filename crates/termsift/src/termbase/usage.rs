//! Inconsistent usage: the concepts that the documents name in several ways, or by a deprecated term.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use termsift_project::{ConceptId, Term, TermKind, Usage};
use termsift_rank::Place;

use crate::list::clamped;
use crate::reviewed::{KeyedConcept, Reviewed};
use crate::session::Session;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UsageReport {
    pub total: usize,
    /// How many of them have a deprecated term in use. They come first, and those that only have
    /// an abbreviation beside their full form come last.
    pub deprecated: usize,
    pub first: usize,
    pub concepts: Vec<ConceptUsage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConceptUsage {
    pub id: ConceptId,
    /// Those in the documents' language, the preferred first, whether they occur or not.
    pub terms: Vec<TermUse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TermUse {
    pub headword: String,
    /// What finds its concordance.
    pub name: String,
    pub kind: TermKind,
    pub usage: Usage,
    pub documents: Vec<DocumentUse>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentUse {
    pub document: String,
    pub count: usize,
    /// Rising, each once; none in a document without pages.
    pub pages: Vec<u32>,
    pub first: Place,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Inconsistency {
    Deprecated,
    Synonyms,
    Abbreviation,
}

impl Reviewed {
    /// For each of a concept's terms, its places outside the longer ones: "A1C" is not used where
    /// the text has "haemoglobin A1C".
    fn own_places(&self, keyed: &KeyedConcept) -> Vec<Vec<Place>> {
        let each = keyed.found.iter().enumerate();
        let mut all: Vec<_> = each
            .flat_map(|(at, found)| self.places(found).into_iter().map(move |it| (at, it)))
            .collect();
        all.sort_by_key(|(_, it)| (it.passage.document, it.bytes.start, usize::MAX - it.bytes.end));
        let (mut own, mut covered) = (vec![Vec::new(); keyed.found.len()], (0, 0));
        for (at, place) in all {
            if (place.passage.document, place.bytes.end) > covered {
                covered = (place.passage.document, place.bytes.end);
                own[at].push(place);
            }
        }
        own
    }

    fn inconsistency(&self, keyed: &KeyedConcept) -> Option<Inconsistency> {
        let is_deprecated = |term: &Term| term.usage == Usage::Deprecated;
        let terms = &keyed.concept.terms;
        if terms.len() == 1 && !is_deprecated(&terms[0]) {
            return None;
        }
        let occurs = || self.own_places(keyed).iter().map(|places| !places.is_empty()).collect();
        let used = terms.iter().zip(keyed.occurs_alone.get_or_init(occurs)).filter(|it| *it.1);
        let used: Vec<&Term> = used.map(|(term, _)| term).collect();
        let short = used.iter().filter(|term| term.kind == TermKind::Abbreviation).count();
        match used.len() {
            _ if used.iter().copied().any(is_deprecated) => Some(Inconsistency::Deprecated),
            0 | 1 => None,
            2 if short == 1 => Some(Inconsistency::Abbreviation),
            _ => Some(Inconsistency::Synonyms),
        }
    }

    /// `places` are in reading order.
    pub(crate) fn uses_by_document(&self, places: &[Place]) -> Vec<DocumentUse> {
        let in_one = |places: &[Place]| {
            let mut pages: Vec<u32> = places.iter().filter_map(|place| self.page(place)).collect();
            pages.dedup();
            let document = self.analysis.documents()[places[0].passage.document].name.clone();
            DocumentUse { document, count: places.len(), pages, first: places[0].clone() }
        };
        places.chunk_by(|a, b| a.passage.document == b.passage.document).map(in_one).collect()
    }

    fn usage(&self, keyed: &KeyedConcept) -> ConceptUsage {
        let all = keyed.concept.terms.iter().zip(&keyed.found).zip(self.own_places(keyed));
        let own = all.filter(|((term, _), _)| term.language == self.language());
        let mut terms = Vec::from_iter(own.map(|((term, found), places)| TermUse {
            headword: self.headword(term, found),
            name: term.name().into(),
            kind: term.kind,
            usage: term.usage,
            documents: self.uses_by_document(&places),
        }));
        terms.sort_by_key(|term| term.usage);
        ConceptUsage { id: keyed.concept.id, terms }
    }
}

impl Session {
    pub fn usage_report(&self, range: Range<usize>) -> UsageReport {
        let Some(reviewed) = &self.reviewed else { return UsageReport::default() };
        let accepted = reviewed.accepted().into_iter();
        let mut all: Vec<_> =
            accepted.filter_map(|keyed| Some((reviewed.inconsistency(keyed)?, keyed))).collect();
        all.sort_by(|a, b| a.0.cmp(&b.0));
        let (first, shown) = clamped(&all, range);
        UsageReport {
            total: all.len(),
            deprecated: all.partition_point(|(kind, _)| *kind == Inconsistency::Deprecated),
            first,
            concepts: shown.iter().map(|(_, keyed)| reviewed.usage(keyed)).collect(),
        }
    }
}

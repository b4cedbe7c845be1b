//! Which candidates share a row.
//!
//! A concept's terms do. Folding only proposes: it adds the variants of which nothing has been
//! said, so it never joins two concepts, and never carries a rejection over to another term.

use rustc_hash::FxHashMap;
use termsift_project::{ConceptId, Term, Usage, Verdict};
use termsift_rank::{Both, CandidateId, Place};

use super::selection::Status;
use crate::decisions::ConceptRef;
use crate::reviewed::{Found, KeyedConcept, Reviewed};

/// It holds within one analysis, and never leaves the library.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowId {
    /// The row's first candidate.
    Candidate(CandidateId),
    /// A concept that has no candidate.
    Apart(ConceptId),
}

#[derive(Default)]
pub(crate) struct Grouping {
    /// For the first candidate of a row that has several, all of them.
    members: FxHashMap<CandidateId, Vec<CandidateId>>,
    /// For each of the others, the first.
    leads: FxHashMap<CandidateId, CandidateId>,
    joins_concepts: bool,
}

impl Grouping {
    pub(crate) fn new(reviewed: &Reviewed, fold: bool, join_concepts: bool) -> Self {
        let mut grouping = Self { joins_concepts: fold || join_concepts, ..Self::default() };
        let joined = if grouping.joins_concepts { &reviewed.concepts[..] } else { &[] };
        for keyed in joined {
            grouping.join(reviewed.own_candidates(keyed).filter(|&a| !reviewed.is_hidden(a)));
        }
        let folded = if fold { reviewed.variant_groups() } else { &[] };
        for variants in folded {
            let shown = || variants.iter().copied().filter(|&a| !reviewed.is_hidden(a));
            let with = |verdict| {
                shown().find(|&a| reviewed.owner(a).is_some_and(|it| it.concept.verdict == verdict))
            };
            let anchor = with(Some(Verdict::Accepted)).or_else(|| with(None));
            let free = shown().filter(|&a| reviewed.owner(a).is_none());
            grouping.join(anchor.map(|a| grouping.lead(a)).into_iter().chain(free));
        }
        grouping
    }

    /// Puts the others into the row of the first.
    fn join(&mut self, mut candidates: impl Iterator<Item = CandidateId>) {
        let Some(lead) = candidates.next() else { return };
        for a in candidates.filter(|&a| a != lead) {
            if self.leads.insert(a, lead).is_none() {
                self.members.entry(lead).or_insert_with(|| vec![lead]).push(a);
            }
        }
    }

    pub(crate) fn lead(&self, a: CandidateId) -> CandidateId {
        self.leads.get(&a).copied().unwrap_or(a)
    }

    pub(crate) fn has_row(&self, a: CandidateId, reviewed: &Reviewed) -> bool {
        !self.leads.contains_key(&a) && !reviewed.is_hidden(a)
    }

    pub(crate) fn row_of(&self, keyed: &KeyedConcept, reviewed: &Reviewed) -> RowId {
        let own = reviewed.own_candidates(keyed).next();
        own.map_or(RowId::Apart(keyed.concept.id), |a| RowId::Candidate(self.lead(a)))
    }

    /// The row that holds what has this key, or is written so.
    pub(crate) fn find(&self, name: &str, reviewed: &Reviewed) -> Option<RowId> {
        let row = |a| RowId::Candidate(self.lead(a));
        let apart = || reviewed.apart.iter().find(|(_, key)| key == name);
        (reviewed.analysis.find_key(name).map(row))
            .or_else(|| apart().map(|&(id, _)| RowId::Apart(id)))
            .or_else(|| reviewed.analysis.find(name).map(row))
            .or_else(|| {
                let has_term =
                    |it: &&KeyedConcept| it.concept.terms.iter().any(|it| it.name() == name);
                let holder =
                    reviewed.concepts.iter().find(has_term).filter(|_| self.joins_concepts);
                holder
                    .map(|keyed| self.row_of(keyed, reviewed))
                    .filter(|it| matches!(it, RowId::Candidate(_)))
            })
    }

    pub(crate) fn group<'a>(&'a self, row: RowId, reviewed: &'a Reviewed) -> Group<'a> {
        match row {
            RowId::Candidate(a) => Group {
                lead: Some(a),
                several: self.members.get(&a).map(Vec::as_slice),
                concept: reviewed.owner(a),
                is_whole: self.joins_concepts,
            },
            RowId::Apart(id) => {
                Group { lead: None, several: None, concept: reviewed.concept(id), is_whole: true }
            }
        }
    }
}

/// What a row holds.
pub(crate) struct Group<'a> {
    lead: Option<CandidateId>,
    several: Option<&'a [CandidateId]>,
    pub concept: Option<&'a KeyedConcept>,
    /// It stands for all its concept's terms, not for its own alone.
    is_whole: bool,
}

impl<'a> Group<'a> {
    pub(crate) fn lead(&self) -> Option<CandidateId> {
        self.lead
    }

    /// The lead first.
    pub(crate) fn members(&self) -> &[CandidateId] {
        self.several.unwrap_or(self.lead.as_slice())
    }

    pub(crate) fn key(&self, reviewed: &Reviewed) -> String {
        let id = self.concept.map(|keyed| keyed.concept.id);
        let apart = || {
            let at = reviewed.apart.binary_search_by_key(&id?, |&(id, _)| id).ok()?;
            Some(reviewed.apart[at].1.clone())
        };
        self.lead.map(|a| reviewed.analysis.key(a)).or_else(apart).unwrap_or_default()
    }

    pub(crate) fn status(&self, reviewed: &Reviewed) -> Status {
        match self.concept.and_then(|keyed| keyed.concept.verdict) {
            Some(Verdict::Accepted) => Status::Accepted,
            Some(Verdict::Rejected) => Status::Rejected,
            None if self.members().iter().any(|&a| reviewed.is_known(a)) => Status::Known,
            None => Status::Open,
        }
    }

    /// The places of its terms that are not among its candidates.
    fn other_places(&self, reviewed: &Reviewed) -> Vec<Place> {
        let found = self.concept.filter(|_| self.is_whole).map_or(&[][..], |keyed| &keyed.found);
        let others = found.iter().flat_map(Found::candidates).filter(|_| self.lead.is_none());
        let phrases = found.iter().flat_map(Found::phrase_places).cloned();
        others.flat_map(|&a| reviewed.analysis.concordance(a)).chain(phrases).collect()
    }

    /// f_d and f_d̄.
    pub(crate) fn freq(&self, reviewed: &Reviewed) -> Both<u32> {
        let counts = || self.members().iter().map(|&a| reviewed.analysis.counts(a));
        let others = self.other_places(reviewed).len() as u32;
        Both {
            domain: others + counts().map(|counts| counts.domain.f).sum::<u32>(),
            contrast: counts().map(|counts| counts.contrast.f).sum(),
        }
    }

    /// Those of the lead first.
    pub(crate) fn places(&self, reviewed: &Reviewed) -> Vec<Place> {
        let own = self.members().iter().flat_map(|&a| reviewed.analysis.concordance(a));
        own.chain(self.other_places(reviewed)).collect()
    }

    /// The concept's terms that the row stands for, its own first.
    pub(crate) fn stored_terms(&self, reviewed: &Reviewed) -> Vec<(&'a Term, &'a Found)> {
        let mut terms = self.concept.map(KeyedConcept::terms).unwrap_or_default();
        let is_own = |found: &Found| self.lead.is_some_and(|a| found.candidates().contains(&a));
        if self.concept.is_some_and(|keyed| keyed.concept.verdict.is_none()) {
            terms.retain(|(term, found)| is_own(found) || !reviewed.is_stopped(term, found));
        }
        if !self.is_whole {
            terms.retain(|(_, found)| is_own(found));
        }
        terms.sort_by_key(|(term, _)| term.language != reviewed.language());
        terms
    }

    pub(crate) fn stored_term(&self, reviewed: &Reviewed) -> Option<&'a Term> {
        self.stored_terms(reviewed).first().map(|&(term, _)| term)
    }

    /// The candidates that belong to no concept: the lead, or those that folding proposes.
    pub(crate) fn unclaimed(&self, reviewed: &Reviewed) -> Vec<CandidateId> {
        self.members().iter().copied().filter(|&a| reviewed.owner(a).is_none()).collect()
    }

    /// The form that the reviewer chose, or else the commonest.
    pub(crate) fn label(&self, reviewed: &Reviewed) -> String {
        match (self.stored_terms(reviewed).first(), self.lead) {
            (Some(&(term, found)), _) => reviewed.label(term, found).into(),
            (None, lead) => lead.map_or("", |a| reviewed.analysis.term(a)).into(),
        }
    }

    pub(crate) fn concept_ref(&self, reviewed: &Reviewed) -> ConceptRef {
        let stored = self.stored_terms(reviewed).into_iter();
        let mut terms: Vec<Term> = stored.map(|(term, _)| term.clone()).collect();
        for a in self.unclaimed(reviewed) {
            let usage = if terms.is_empty() { Usage::Preferred } else { Usage::Admitted };
            terms.push(reviewed.draft(a, usage));
        }
        ConceptRef { id: self.concept.map(|keyed| keyed.concept.id), terms }
    }
}

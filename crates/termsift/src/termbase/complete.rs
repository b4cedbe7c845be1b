//! Fills a concept's blanks from the documents.

use std::sync::Arc;

use termsift_project::{Concept, Term};
use termsift_rank::Place;

use crate::list::Group;
use crate::reviewed::{Found, KeyedConcept, Reviewed};

impl Reviewed {
    /// Each term with a headword and, as far as the documents have it, a part of speech and a context.
    pub(crate) fn completed(&self, keyed: &KeyedConcept) -> Concept {
        let complete = |(term, found): (&Term, &Found)| Term {
            headword: self.headword(term, found),
            part_of_speech: (term.part_of_speech)
                .or_else(|| found.candidates().first().map(|&a| self.part_of_speech(a))),
            context: term.context.clone().or_else(|| self.automatic_context(&self.places(found))),
            ..term.clone()
        };
        let mut terms: Vec<Term> = keyed.terms().into_iter().map(complete).collect();
        terms.sort_by_key(|term| (term.language != self.language(), term.language.clone()));
        Concept { terms, ..Concept::clone(&keyed.concept) }
    }

    pub(crate) fn headword(&self, term: &Term, found: &Found) -> String {
        let candidate = found.candidates().first().filter(|_| term.headword.is_empty());
        candidate.map_or_else(|| term.text().into(), |&a| self.analysis.headword(a))
    }

    /// What puts it in its place from A to Z.
    pub(crate) fn sort_key<'a>(&self, keyed: &'a KeyedConcept) -> &'a str {
        keyed.sort_key.get_or_init(|| {
            let terms = keyed.terms().into_iter();
            let main = terms.min_by_key(|(term, _)| term.language != self.language());
            let headword = main.map(|(term, found)| self.headword(term, found));
            self.analysis.language().sort_key(&headword.unwrap_or_default())
        })
    }

    pub(crate) fn places(&self, found: &Found) -> Vec<Place> {
        let own = found.candidates().iter().flat_map(|&a| self.analysis.concordance(a));
        own.chain(found.phrase_places().iter().cloned()).collect()
    }

    /// The concept that a row would be if it were accepted.
    pub(crate) fn proposed(&self, group: &Group) -> KeyedConcept {
        let said = group.concept.map(|keyed| Concept::clone(&keyed.concept)).unwrap_or_default();
        let concept = Concept { terms: group.concept_ref(self).terms, ..said };
        KeyedConcept::new(&Arc::new(concept), &self.analysis)
    }
}

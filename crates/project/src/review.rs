//! What a reviewer has decided.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::concept::{Concept, ConceptId, Term, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// By rising id. They are shared, so that a copy is cheap and a changed one is quick to spot.
    concepts: Vec<Arc<Concept>>,
    /// Candidates to hide everywhere, unless they have a verdict.
    pub stop_list: Vec<String>,
    /// Terms that the user has already, which need no review.
    pub known_terms: Vec<String>,
    /// Whether variants share a row; `None` leaves it to each list.
    pub fold_variants: Option<bool>,
    /// OT+ does not learn from the verdicts.
    pub learning_off: bool,
}

/// The step from one state of a review to another. `None` leaves a part as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewChanges {
    put: Vec<Arc<Concept>>,
    removed: Vec<ConceptId>,
    stop_list: Option<Vec<String>>,
    known_terms: Option<Vec<String>>,
    fold_variants: Option<Option<bool>>,
    learning_off: Option<bool>,
}

impl Review {
    /// The oldest first.
    pub fn concepts(&self) -> &[Arc<Concept>] {
        &self.concepts
    }

    pub fn concept(&self, id: ConceptId) -> Option<&Arc<Concept>> {
        self.position(id).ok().map(|at| &self.concepts[at])
    }

    /// The oldest concept that has this term.
    pub fn concept_with(&self, term: &Term) -> Option<&Arc<Concept>> {
        self.concepts.iter().find(|concept| concept.terms.iter().any(|own| own.is(term)))
    }

    /// How many concepts have this verdict.
    pub fn tally(&self, verdict: Verdict) -> usize {
        self.concepts.iter().filter(|concept| concept.verdict == Some(verdict)).count()
    }

    pub fn next_id(&self) -> ConceptId {
        ConceptId(self.concepts.last().map_or(1, |last| last.id.0 + 1))
    }

    /// Adds the concept, or puts it in the place of the one with its id.
    pub fn put(&mut self, concept: impl Into<Arc<Concept>>) {
        let concept = concept.into();
        match self.position(concept.id) {
            Ok(at) => self.concepts[at] = concept,
            Err(at) => self.concepts.insert(at, concept),
        }
    }

    pub fn retain(&mut self, wanted: impl Fn(&Concept) -> bool) {
        self.concepts.retain(|concept| wanted(concept));
    }

    pub fn changes_to(&self, after: &Self) -> ReviewChanges {
        fn changed<T: Clone + PartialEq>(before: &T, after: &T) -> Option<T> {
            (before != after).then(|| after.clone())
        }
        let is_new = |concept: &&Arc<Concept>| self.concept(concept.id) != Some(concept);
        let ids = self.concepts.iter().map(|concept| concept.id);
        ReviewChanges {
            put: after.concepts.iter().filter(is_new).cloned().collect(),
            removed: ids.filter(|&id| after.concept(id).is_none()).collect(),
            stop_list: changed(&self.stop_list, &after.stop_list),
            known_terms: changed(&self.known_terms, &after.known_terms),
            fold_variants: changed(&self.fold_variants, &after.fold_variants),
            learning_off: changed(&self.learning_off, &after.learning_off),
        }
    }

    pub fn apply(&mut self, changes: ReviewChanges) {
        self.retain(|concept| changes.removed.binary_search(&concept.id).is_err());
        changes.put.into_iter().for_each(|concept| self.put(concept));
        if let Some(list) = changes.stop_list {
            self.stop_list = list;
        }
        if let Some(list) = changes.known_terms {
            self.known_terms = list;
        }
        self.fold_variants = changes.fold_variants.unwrap_or(self.fold_variants);
        self.learning_off = changes.learning_off.unwrap_or(self.learning_off);
    }

    fn position(&self, id: ConceptId) -> Result<usize, usize> {
        self.concepts.binary_search_by_key(&id, |concept| concept.id)
    }
}

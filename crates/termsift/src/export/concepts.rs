//! The layouts without scores: a glossary and an index. A concept has the terms that the reviewer
//! gave it, and none that folding merely proposes.

use termsift_project::{Concept, ConceptId, Term};
use termsift_report::{Glossary, Index, IndexEntry, IndexPlace};

use super::{Export, map_all};
use crate::reviewed::KeyedConcept;

impl Export<'_> {
    /// What `each` makes of every concept, from A to Z. A row that has none yet is taken as it is shown.
    fn sorted<T: Send>(&self, each: impl Fn(&KeyedConcept) -> T + Sync + Send) -> Vec<T> {
        let mut all = map_all(&self.rows, |&row| {
            let group = self.group(row);
            let made =
                |keyed: &KeyedConcept| (self.reviewed.sort_key(keyed).to_owned(), each(keyed));
            group.concept.map_or_else(|| made(&self.reviewed.proposed(&group)), made)
        });
        all.sort_by(|a, b| a.0.cmp(&b.0));
        all.into_iter().map(|(_, made)| made).collect()
    }

    pub(super) fn glossary(&self, title: String) -> Glossary {
        let mut concepts: Vec<Concept> = self.sorted(|keyed| self.reviewed.completed(keyed));
        let unnumbered = concepts.iter_mut().filter(|concept| concept.id == ConceptId::default());
        for (concept, id) in unnumbered.zip(self.reviewed.review.next_id().0..) {
            concept.id = ConceptId(id);
        }
        // An imported termbase may have nothing in the project's language.
        let own = self.reviewed.language();
        let languages = || concepts.iter().flat_map(|it| &it.terms).map(|term| &*term.language);
        let language = languages().find(|&it| it == own).or(languages().next()).unwrap_or(own);
        Glossary { title, language: language.into(), concepts }
    }

    pub(super) fn index(&self, title: String) -> Index {
        let reviewed = self.reviewed;
        let entry = |keyed: &KeyedConcept| {
            let mut terms = keyed.terms();
            let is_own = |term: &Term| term.language == reviewed.language();
            if terms.iter().any(|(term, _)| is_own(term)) {
                terms.retain(|(term, _)| is_own(term));
            }
            let mut places: Vec<_> = terms.iter().flat_map(|(_, it)| reviewed.places(it)).collect();
            places.sort_by_key(|place| (place.passage.document, place.bytes.start));
            let uses = reviewed.uses_by_document(&places).into_iter();
            let mut headwords = terms.iter().map(|(term, found)| reviewed.headword(term, found));
            IndexEntry {
                term: headwords.next().unwrap_or_default(),
                also: headwords.collect(),
                places: uses
                    .map(|it| IndexPlace { document: it.document, pages: it.pages })
                    .collect(),
            }
        };
        Index { title, language: reviewed.language().into(), entries: self.sorted(entry) }
    }
}

//! An analysis, with the reviewer's concepts and lists keyed afresh against it.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use termsift_project::{Concept, ConceptId, PartOfSpeech, Review, Term, TermKind, Usage, Verdict};
use termsift_rank::{Analysis, CandidateId, Place, plain};

use crate::definition_rules::DefinitionRules;

/// What is known of a document beyond its text.
#[derive(Clone, Default)]
pub(crate) struct Provenance {
    pub page_starts: Vec<usize>,
    pub batch: u32,
}

/// Where the corpus has a term.
pub(crate) enum Found {
    /// One form can stand for several, as a noun and as a verb.
    Candidates(Vec<CandidateId>),
    /// It is no candidate: added by hand, or from other documents or settings.
    Phrase(Vec<Place>),
}

/// It lasts until the concept or the candidates change.
pub(crate) struct KeyedConcept {
    pub concept: Arc<Concept>,
    /// For each of its terms.
    pub found: Vec<Found>,
    /// For each of its terms, whether it occurs outside the others.
    pub occurs_alone: OnceLock<Vec<bool>>,
    /// Whether its main term occurs in a whole sentence.
    pub has_sentence: OnceLock<bool>,
    pub sort_key: OnceLock<String>,
}

pub(crate) struct Reviewed {
    pub analysis: Analysis,
    pub review: Review,
    /// In the order of the analysis's documents.
    pub provenance: Vec<Provenance>,
    /// In the order of the review's concepts.
    pub concepts: Vec<KeyedConcept>,
    /// The concepts that have no candidate, each with the key of its row.
    pub apart: Vec<(ConceptId, String)>,
    pub rules: Arc<DefinitionRules>,
    /// How good a context each sentence makes.
    pub qualities: Vec<OnceLock<f32>>,
    /// For each candidate, the place of its concept in `concepts`.
    owners: Vec<Option<u32>>,
    stopped: Vec<bool>,
    /// In plain form, for the terms that are no candidates.
    stop_list: FxHashSet<String>,
    known: Vec<bool>,
    variant_groups: OnceLock<Vec<Vec<CandidateId>>>,
}

impl Found {
    fn new(term: &Term, analysis: &Analysis) -> Self {
        if term.language != analysis.language().code() {
            return Self::Phrase(Vec::new());
        }
        let mut each = term.forms.iter().map(|form| analysis.find_all(form));
        let Some(mut found) = each.find(|found| !found.is_empty()) else {
            let mut each = term.forms.iter().map(|form| analysis.concordance_of(form));
            return Self::Phrase(each.find(|places| !places.is_empty()).unwrap_or_default());
        };
        // A term is named by its commonest form.
        let is_named = |&a: &CandidateId| {
            analysis.forms(a).first().is_some_and(|form| form.text == term.name())
        };
        match found.len() > 1 && found.iter().any(is_named) {
            true => found.retain(is_named),
            false => found.truncate(1),
        }
        Self::Candidates(found)
    }

    pub(crate) fn candidates(&self) -> &[CandidateId] {
        match self {
            Self::Candidates(candidates) => candidates,
            Self::Phrase(_) => &[],
        }
    }

    /// None for a candidate.
    pub(crate) fn phrase_places(&self) -> &[Place] {
        match self {
            Self::Candidates(_) => &[],
            Self::Phrase(places) => places,
        }
    }
}

impl KeyedConcept {
    pub(crate) fn new(concept: &Arc<Concept>, analysis: &Analysis) -> Self {
        let found = concept.terms.iter().map(|term| Found::new(term, analysis)).collect();
        Self {
            concept: concept.clone(),
            found,
            occurs_alone: OnceLock::new(),
            has_sentence: OnceLock::new(),
            sort_key: OnceLock::new(),
        }
    }

    /// The preferred first.
    pub(crate) fn terms(&self) -> Vec<(&Term, &Found)> {
        let mut terms: Vec<_> = self.concept.terms.iter().zip(&self.found).collect();
        terms.sort_by_key(|(term, _)| term.usage);
        terms
    }

    pub(crate) fn phrase_places(&self) -> impl Iterator<Item = &Place> {
        self.found.iter().flat_map(Found::phrase_places)
    }
}

impl Reviewed {
    pub(crate) fn new(
        provenance: Vec<Provenance>,
        rules: Arc<DefinitionRules>,
        analysis: Analysis,
        review: &Review,
    ) -> Self {
        let blank = Self {
            stopped: vec![false; analysis.len()],
            stop_list: FxHashSet::default(),
            known: vec![false; analysis.len()],
            qualities: vec![OnceLock::new(); analysis.sizes().domain.sentences as usize],
            rules,
            analysis: analysis.clone(),
            review: Review::default(),
            provenance,
            concepts: Vec::new(),
            apart: Vec::new(),
            owners: vec![None; analysis.len()],
            variant_groups: OnceLock::new(),
        };
        blank.updated(analysis, review)
    }

    /// For an analysis with the same candidates. Only what has changed is keyed again.
    pub(crate) fn updated(mut self, analysis: Analysis, review: &Review) -> Self {
        if review.stop_list != self.review.stop_list {
            self.stopped = analysis.listed(&review.stop_list);
            self.stop_list = review.stop_list.iter().map(|entry| plain(entry)).collect();
        }
        if review.known_terms != self.review.known_terms {
            self.known = analysis.listed(&review.known_terms);
        }
        let mut old: FxHashMap<_, _> =
            self.concepts.drain(..).map(|keyed| (keyed.concept.id, keyed)).collect();
        self.concepts.extend(review.concepts().iter().map(|concept| {
            let kept = old.remove(&concept.id).filter(|old| old.concept == *concept);
            kept.unwrap_or_else(|| KeyedConcept::new(concept, &analysis))
        }));
        (self.analysis, self.review) = (analysis, review.clone());
        self.assign_candidates();
        self
    }

    /// Of two concepts with one term, the older has the candidate, and the other a row apart.
    fn assign_candidates(&mut self) {
        self.owners.fill(None);
        self.apart.clear();
        let mut keys = FxHashSet::default();
        for (KeyedConcept { concept, found, .. }, at) in self.concepts.iter().zip(0..) {
            let mut has_candidate = false;
            for &a in found.iter().flat_map(Found::candidates) {
                has_candidate |= *self.owners[a].get_or_insert(at) == at;
            }
            let name = concept.main_term(self.analysis.language().code()).map_or("", Term::name);
            if !has_candidate
                && (concept.verdict.is_some() || !self.stop_list.contains(&plain(name)))
            {
                let is_free = self.analysis.find_key(name).is_none() && keys.insert(name);
                let key = if is_free { name.into() } else { format!("{name} #{}", concept.id) };
                self.apart.push((concept.id, key));
            }
        }
    }

    pub(crate) fn language(&self) -> &str {
        self.analysis.language().code()
    }

    pub(crate) fn concept(&self, id: ConceptId) -> Option<&KeyedConcept> {
        let at = self.concepts.binary_search_by_key(&id, |keyed| keyed.concept.id);
        at.ok().map(|at| &self.concepts[at])
    }

    pub(crate) fn owner(&self, a: CandidateId) -> Option<&KeyedConcept> {
        Some(&self.concepts[self.owners[a]? as usize])
    }

    /// Those of its preferred term first.
    pub(crate) fn own_candidates(&self, keyed: &KeyedConcept) -> impl Iterator<Item = CandidateId> {
        let all = keyed.terms().into_iter().flat_map(|(_, found)| found.candidates());
        all.copied().filter(|&a| self.owner(a).is_some_and(|it| it.concept.id == keyed.concept.id))
    }

    pub(crate) fn verdict(&self, a: CandidateId) -> Option<Verdict> {
        self.owner(a)?.concept.verdict
    }

    /// A verdict outranks the stop list.
    pub(crate) fn is_hidden(&self, a: CandidateId) -> bool {
        self.stopped[a] && self.verdict(a).is_none()
    }

    pub(crate) fn is_stopped(&self, term: &Term, found: &Found) -> bool {
        match found {
            Found::Candidates(candidates) => candidates.iter().all(|&a| self.stopped[a]),
            Found::Phrase(_) => self.stop_list.contains(&plain(term.name())),
        }
    }

    pub(crate) fn is_known(&self, a: CandidateId) -> bool {
        self.known[a]
    }

    /// The candidates that name one thing, each group with its commonest long form first.
    pub(crate) fn variant_groups(&self) -> &[Vec<CandidateId>] {
        let analysis = &self.analysis;
        self.variant_groups.get_or_init(|| {
            let leads = analysis.ids().filter(|&a| !analysis.is_folded(a));
            let varied = leads.map(|a| (a, analysis.variants(a))).filter(|(_, it)| !it.is_empty());
            varied.map(|(a, variants)| [vec![a], variants].concat()).collect()
        })
    }

    /// The term that a candidate becomes once something is said of it.
    pub(crate) fn draft(&self, a: CandidateId, usage: Usage) -> Term {
        let analysis = &self.analysis;
        let kind = match analysis.is_abbreviation(a) {
            true => TermKind::Abbreviation,
            false if usage != Usage::Preferred && analysis.is_folded(a) => TermKind::Variant,
            false => TermKind::FullForm,
        };
        let forms = analysis.forms(a).into_iter().map(|form| form.text).collect();
        Term { language: self.language().into(), forms, kind, usage, ..Term::default() }
    }

    /// The form that the reviewer chose, or else the commonest in its usual letter case.
    pub(crate) fn label<'a>(&'a self, term: &'a Term, found: &Found) -> &'a str {
        let candidate = found.candidates().first().filter(|_| term.headword.is_empty());
        candidate.map_or(term.text(), |&a| self.analysis.term(a))
    }

    pub(crate) fn part_of_speech(&self, a: CandidateId) -> PartOfSpeech {
        part_of_speech(&self.analysis, a)
    }

    /// From 1, in a document that has pages.
    pub(crate) fn page(&self, place: &Place) -> Option<u32> {
        let starts = &self.provenance[place.passage.document].page_starts;
        Some(starts.partition_point(|&start| start <= place.bytes.start) as u32).filter(|&n| n > 0)
    }
}

pub(crate) fn part_of_speech(analysis: &Analysis, a: CandidateId) -> PartOfSpeech {
    match analysis.part_of_speech(a) {
        termsift_rank::PartOfSpeech::Noun => PartOfSpeech::Noun,
        termsift_rank::PartOfSpeech::Adjective => PartOfSpeech::Adjective,
        termsift_rank::PartOfSpeech::Verb => PartOfSpeech::Verb,
        termsift_rank::PartOfSpeech::Adverb => PartOfSpeech::Adverb,
        termsift_rank::PartOfSpeech::Other => PartOfSpeech::Other,
    }
}

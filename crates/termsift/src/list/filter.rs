//! Whether a row passes a selection's filters.

use termsift_project::{PartOfSpeech, Term};
use termsift_rank::{CandidateId, Measure, Place};

use super::grouping::Group;
use super::search::Search;
use super::selection::{Selection, SortBy, Status};
use crate::reviewed::{KeyedConcept, Reviewed};

/// The tests that read the corpus, made once for every candidate. `None` passes all.
pub(super) struct Filter {
    /// Without the parts that no test here uses.
    selection: Selection,
    search: Search,
    searched: Option<Vec<bool>>,
    in_family: Option<Vec<bool>>,
    in_document: Option<Vec<bool>>,
    new: Option<Vec<bool>>,
    named_as_wanted: Option<Vec<bool>>,
    parts_of_speech: Option<Vec<PartOfSpeech>>,
    /// For each document.
    is_chosen: Vec<bool>,
    is_latest: Vec<bool>,
}

fn tested_part(selection: &Selection) -> Selection {
    Selection {
        sort: SortBy::Score(Measure::Ot),
        reversed: false,
        status: None,
        ..selection.clone()
    }
}

fn for_all<T>(reviewed: &Reviewed, test: impl FnMut(CandidateId) -> T) -> Vec<T> {
    reviewed.analysis.ids().map(test).collect()
}

impl Filter {
    pub(super) fn serves(&self, selection: &Selection) -> bool {
        self.selection == tested_part(selection)
    }

    pub(super) fn new(selection: &Selection, reviewed: &Reviewed) -> Self {
        let analysis = &reviewed.analysis;
        let search = Search::new(&selection.search);
        // So that a search for "blades" finds "blade".
        let named = analysis.find_all(&selection.search);
        let family = |name: &String| {
            let mut members = vec![false; analysis.len()];
            if let Some(a) = analysis.find_key(name).or_else(|| analysis.find(name)) {
                analysis.same_head(a).into_iter().chain([a]).for_each(|b| members[b] = true);
            }
            members
        };
        let documents = analysis.documents().iter();
        let is_chosen: Vec<bool> =
            documents.map(|document| Some(&document.name) == selection.document.as_ref()).collect();
        let batches = || reviewed.provenance.iter().map(|document| document.batch);
        let latest = batches().max();
        let is_latest: Vec<bool> = batches().map(|batch| Some(batch) == latest).collect();
        Self {
            searched: (!search.is_blank()).then(|| {
                for_all(reviewed, |a| search.matches(analysis.term(a)) || named.contains(&a))
            }),
            in_family: selection.family.as_ref().map(family),
            in_document: selection
                .document
                .as_ref()
                .map(|_| for_all(reviewed, |a| analysis.documents_with(a).any(|at| is_chosen[at]))),
            new: selection
                .only_new
                .then(|| for_all(reviewed, |a| analysis.documents_with(a).all(|at| is_latest[at]))),
            named_as_wanted: selection
                .proper_names
                .map(|wanted| for_all(reviewed, |a| analysis.is_proper_name(a) == wanted)),
            parts_of_speech: selection
                .part_of_speech
                .map(|_| for_all(reviewed, |a| reviewed.part_of_speech(a))),
            selection: tested_part(selection),
            search,
            is_chosen,
            is_latest,
        }
    }

    pub(super) fn keeps(&self, selection: &Selection, group: &Group, reviewed: &Reviewed) -> bool {
        let status = group.status(reviewed);
        let has_status = match selection.status {
            Some(wanted) => status == wanted,
            // With no candidate behind it, only an accepted term belongs among all the others.
            None => group.lead().is_some() || status == Status::Accepted,
        };
        has_status
            && !(selection.hide_known && status == Status::Known)
            && (selection.min_freq <= 1 || group.freq(reviewed).domain >= selection.min_freq)
            && self.keeps_lead(group, reviewed)
            && self.keeps_members(group)
    }

    /// The tests of the row's own term.
    fn keeps_lead(&self, group: &Group, reviewed: &Reviewed) -> bool {
        let Selection { words: (fewest, most), proper_names, part_of_speech, .. } = self.selection;
        let (lead, term) = (group.lead(), group.stored_term(reviewed));
        let words = match lead {
            Some(a) => reviewed.analysis.words(a),
            None => term.map_or(1, |term| term.name().split_whitespace().count()),
        };
        let has_part = |wanted: PartOfSpeech| {
            let found = lead.zip(self.parts_of_speech.as_ref()).map(|(a, all)| all[a]);
            let part = term.and_then(|term| term.part_of_speech).or(found);
            part.is_none_or(|part| {
                part == wanted || (part, wanted) == (PartOfSpeech::ProperNoun, PartOfSpeech::Noun)
            })
        };
        (fewest..=most).contains(&(words as u32))
            && part_of_speech.is_none_or(has_part)
            && match (lead, &self.named_as_wanted) {
                (Some(a), Some(named)) => named[a],
                _ => proper_names != Some(true),
            }
    }

    fn keeps_members(&self, group: &Group) -> bool {
        let any = |passes: &[bool]| group.members().iter().any(|&a| passes[a]);
        let terms = || group.concept.iter().flat_map(|keyed| &keyed.concept.terms);
        let is_searched = |term: &Term| self.search.matches(term.text());
        let phrases = || group.concept.into_iter().flat_map(KeyedConcept::phrase_places);
        let document = |place: &Place| place.passage.document;
        let is_new = |new: &[bool]| {
            (group.lead().is_some() || phrases().next().is_some())
                && group.members().iter().all(|&a| new[a])
                && phrases().all(|place| self.is_latest[document(place)])
        };
        self.searched.as_deref().is_none_or(|it| any(it) || terms().any(is_searched))
            && self.in_family.as_deref().is_none_or(any)
            && self.new.as_deref().is_none_or(is_new)
            && self
                .in_document
                .as_deref()
                .is_none_or(|it| any(it) || phrases().any(|place| self.is_chosen[document(place)]))
    }
}

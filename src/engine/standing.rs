//! The reviewer's decisions, keyed afresh against one analysis.

use std::collections::HashMap;
use std::rc::Rc;

use termsift_project::{Entry, Review, Verdict};
use termsift_rank::{Analysis, CandidateId};

#[derive(Default)]
pub(super) struct Standing {
    pub review: Rc<Review>,
    /// For a candidate, the place of its entry.
    pub entries: HashMap<CandidateId, usize>,
    /// The entries that match no candidate: terms added by hand, or from other documents or settings.
    pub apart: Vec<usize>,
    pub stopped: Vec<bool>,
    pub known: Vec<bool>,
}

/// One form can stand for several candidates, as a noun and as a verb. An entry is named by its commonest.
fn candidates_of(entry: &Entry, analysis: &Analysis) -> Vec<CandidateId> {
    let mut found = entry
        .forms
        .iter()
        .map(|form| analysis.find_all(form))
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    let is_named =
        |&a: &CandidateId| analysis.forms(a).first().is_some_and(|form| form.text == entry.name());
    match found.len() > 1 && found.iter().any(is_named) {
        true => found.retain(is_named),
        false => found.truncate(1),
    }
    found
}

impl Standing {
    pub(super) fn new(review: Rc<Review>, analysis: &Analysis) -> Self {
        let (mut entries, mut apart) = (HashMap::new(), Vec::new());
        for (at, entry) in review.entries.iter().enumerate() {
            let mut named = candidates_of(entry, analysis);
            named.retain(|a| !entries.contains_key(a));
            let is_stopped = |stop: &String| stop.eq_ignore_ascii_case(entry.name());
            if named.is_empty() && !review.stop_list.iter().any(is_stopped) {
                apart.push(at);
            }
            entries.extend(named.into_iter().map(|a| (a, at)));
        }
        Self {
            entries,
            apart,
            stopped: analysis.listed(&review.stop_list),
            known: analysis.listed(&review.known_terms),
            review,
        }
    }

    /// The candidate's variants, unless the reviewer has accepted one of the group and rejected another.
    pub(super) fn variants(&self, analysis: &Analysis, a: CandidateId) -> Vec<CandidateId> {
        let variants = analysis.variants(a);
        let has = |verdict| {
            let entries = variants.iter().chain([&a]).filter_map(|b| self.entries.get(b));
            entries.into_iter().any(|&at| self.review.entries[at].verdict == Some(verdict))
        };
        if has(Verdict::Accepted) && has(Verdict::Rejected) { Vec::new() } else { variants }
    }

    /// The candidate and, when variants are folded, those that fold into it.
    pub(super) fn members(&self, analysis: &Analysis, a: CandidateId) -> Vec<CandidateId> {
        let variants = self.review.fold_variants.then(|| self.variants(analysis, a));
        [a].into_iter().chain(variants.into_iter().flatten()).collect()
    }

    /// Whether the candidate has a row of its own.
    pub(super) fn is_shown(&self, analysis: &Analysis, a: CandidateId) -> bool {
        let is_folded = || analysis.is_folded(a) && !self.variants(analysis, a).is_empty();
        !(self.stopped[a] || self.review.fold_variants && is_folded())
    }

    /// f_d and f_d̄ of its row.
    pub(super) fn freq(&self, analysis: &Analysis, a: CandidateId) -> (u32, u32) {
        let counts = self.members(analysis, a).into_iter().map(|member| analysis.counts(member));
        counts.fold((0, 0), |(domain, contrast), counts| {
            (domain + counts.domain.f, contrast + counts.contrast.f)
        })
    }

    /// A folded entry answers to what was said of any of its variants.
    pub(super) fn entry(&self, analysis: &Analysis, a: CandidateId) -> Option<&Entry> {
        let of = |a: &CandidateId| self.entries.get(a).map(|&at| &self.review.entries[at]);
        of(&a).or_else(|| self.members(analysis, a).iter().find_map(of))
    }
}

//! What the engine worker keeps between messages.

use std::rc::Rc;

use termsift_parse::Parsed;
use termsift_project::{Marks, Role};
use termsift_rank::unithood::Pair;
use termsift_rank::{Analysis, CandidateId, Engine, Measure, RankError};

use super::listing::{Item, Listing, Selection};
use super::standing::Standing;

/// Describing more pairs would make a slider lag, and the rest are nearly all met once.
const MOST_PAIRS: usize = 20_000;

pub(super) struct Staged {
    pub name: String,
    pub role: Role,
    pub text: String,
    pub parsed: Parsed,
}

#[derive(Default)]
pub struct Session {
    pub(super) engine: Engine,
    /// Documents that the next commit adds.
    pub(super) staged: Vec<Staged>,
    pub(super) marks: Rc<Marks>,
    pub(super) standing: Standing,
    /// `None` when `problem` says why.
    pub(super) analysis: Option<Analysis>,
    pub(super) problem: Option<RankError>,
    /// The analysis before the last change of settings, to show what moved.
    pub(super) before: Option<Analysis>,
    /// The last listing, kept for scrolling.
    pub(super) listing: Option<Listing>,
    pub(super) pairs: Option<Vec<Pair>>,
}

impl Session {
    /// The analysis, and the number in it of the candidate with this key or written form.
    pub(super) fn candidate(&self, name: &str) -> Option<(&Analysis, CandidateId)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis, analysis.find_key(name).or_else(|| analysis.find(name))?))
    }

    /// The same or, where the name finds nothing, the candidate that the measure ranks first.
    pub(super) fn candidate_or_first(
        &self,
        name: Option<&str>,
        measure: Measure,
    ) -> Option<(&Analysis, CandidateId)> {
        let analysis = self.analysis.as_ref()?;
        name.and_then(|name| self.candidate(name))
            .or_else(|| Some((analysis, *analysis.column(measure).order.first()?)))
    }

    /// The row that a key stands for.
    pub(super) fn item(&self, key: &str) -> Option<Item> {
        let apart =
            self.standing.apart.iter().find(|&&at| self.standing.review.entries[at].name() == key);
        apart.map(|&at| Item::Apart(at)).or_else(|| Some(Item::Candidate(self.candidate(key)?.1)))
    }

    /// The most frequent pairs.
    pub(super) fn pairs(&mut self) -> Option<(&Analysis, &[Pair])> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis, self.pairs.get_or_insert_with(|| analysis.pairs(MOST_PAIRS))))
    }

    pub(super) fn list(
        &mut self,
        selection: Selection,
    ) -> Option<(&Analysis, &Standing, &mut [Item])> {
        let analysis = self.analysis.as_ref()?;
        self.listing.take_if(|listing| listing.selection != selection);
        let listing =
            self.listing.get_or_insert_with(|| Listing::new(selection, analysis, &self.standing));
        Some((analysis, &self.standing, &mut listing.items))
    }
}

//! Which candidates a list shows, and in what order. None of it changes a score.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use termsift_project::{Entry, Verdict};
use termsift_rank::{Analysis, CandidateId, Measure};

use super::standing::Standing;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SortBy {
    Term,
    Freq,
    ContrastFreq,
    Score(Measure),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// No verdict yet, and not a known term.
    Open,
    Accepted,
    Rejected,
    Known,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    pub sort: SortBy,
    /// Turns round the natural order: terms from A, numbers from the highest.
    pub reversed: bool,
    pub search: String,
    pub min_freq: u32,
    /// The fewest and the most words.
    pub words: (u32, u32),
    pub proper_names: Option<bool>,
    pub status: Option<Status>,
    /// Lists the reviewer's entries that match no candidate, too.
    pub with_apart: bool,
}

impl Selection {
    pub const ANY_LENGTH: (u32, u32) = (1, u32::MAX);

    pub fn all_by(measure: Measure) -> Self {
        Self {
            sort: SortBy::Score(measure),
            reversed: false,
            search: String::new(),
            min_freq: 1,
            words: Self::ANY_LENGTH,
            proper_names: None,
            status: None,
            with_apart: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Candidate(CandidateId),
    /// The place of an entry that matches no candidate.
    Apart(usize),
}

pub(super) struct Listing {
    pub selection: Selection,
    pub items: Vec<Item>,
}

pub(super) fn status(entry: Option<&Entry>, known: bool) -> Status {
    match entry.and_then(|entry| entry.verdict) {
        Some(Verdict::Accepted) => Status::Accepted,
        Some(Verdict::Rejected) => Status::Rejected,
        None if known => Status::Known,
        None => Status::Open,
    }
}

impl Listing {
    pub(super) fn new(selection: Selection, analysis: &Analysis, standing: &Standing) -> Self {
        let search = selection.search.trim().to_lowercase();
        let has_search = |text: &str| search.is_empty() || text.to_lowercase().contains(&search);
        let has_length =
            |words: usize| (selection.words.0..=selection.words.1).contains(&(words as u32));
        // So that a search for "blades" finds "blade".
        let named = analysis.find_all(&search);
        let keeps = |&a: &CandidateId| {
            standing.is_shown(analysis, a)
                && (selection.min_freq <= 1 || standing.freq(analysis, a).0 >= selection.min_freq)
                && has_length(analysis.words(a))
                && selection.status.is_none_or(|wanted| {
                    wanted == status(standing.entry(analysis, a), standing.known[a])
                })
                && selection.proper_names.is_none_or(|wanted| wanted == analysis.is_proper_name(a))
                && (search.is_empty()
                    || standing
                        .entry(analysis, a)
                        .is_some_and(|entry| has_search(&entry.preferred))
                    || standing
                        .members(analysis, a)
                        .iter()
                        .any(|&b| has_search(analysis.term(b)) || named.contains(&b)))
        };
        let mut candidates: Vec<CandidateId> = match selection.sort {
            SortBy::Score(measure) => {
                analysis.column(measure).order.iter().copied().filter(keeps).collect()
            }
            _ => analysis.ids().filter(keeps).collect(),
        };
        match selection.sort {
            SortBy::Term => candidates.sort_by_cached_key(|&a| analysis.term(a).to_lowercase()),
            SortBy::Freq => {
                candidates.sort_by_cached_key(|&a| Reverse(standing.freq(analysis, a).0))
            }
            SortBy::ContrastFreq => {
                candidates.sort_by_cached_key(|&a| Reverse(standing.freq(analysis, a).1))
            }
            SortBy::Score(_) => {}
        }
        if selection.reversed {
            candidates.reverse();
        }
        let keeps_apart = |&&at: &&usize| {
            let entry = &standing.review.entries[at];
            selection.with_apart
                && selection.min_freq <= 1
                && selection.proper_names != Some(true)
                && (has_search(entry.name()) || has_search(&entry.preferred))
                && has_length(entry.name().split_whitespace().count())
                && selection.status.map_or(entry.verdict == Some(Verdict::Accepted), |wanted| {
                    wanted == status(Some(entry), false)
                })
        };
        let apart = standing.apart.iter().filter(keeps_apart).map(|&at| Item::Apart(at));
        let items = apart.chain(candidates.into_iter().map(Item::Candidate)).collect();
        Self { selection, items }
    }
}

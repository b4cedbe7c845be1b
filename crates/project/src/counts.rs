//! Page counts fetched through a proxy. They do not hold the proxy's address.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use termsift_rank::FetchedCounts;

/// A live index gains pages by the minute. Within one part in this many, it counts as the same index.
const SAME_SIZE: u64 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// The id of the source in use; `None` for the corpus itself.
    pub chosen: Option<String>,
    pub sources: Vec<FetchedCounts>,
}

impl Counts {
    pub fn of(&self, source: &str) -> Option<&FetchedCounts> {
        self.sources.iter().find(|counts| counts.source == source)
    }

    pub fn in_use(&self) -> Option<&FetchedCounts> {
        self.of(self.chosen.as_ref()?)
    }

    /// Adds to what its source has answered before; of two counts for a query, the later holds.
    ///
    /// One set of counts has one size. So counts from an index of another size take the place of
    /// all the earlier ones, and the result is `true`.
    pub fn add(&mut self, mut more: FetchedCounts) -> bool {
        let Some(known) = self.sources.iter_mut().find(|counts| counts.source == more.source)
        else {
            self.sources.push(more);
            return false;
        };
        if known.pages == 0 {
            known.pages = more.pages;
        } else if more.pages > 0 && more.pages.abs_diff(known.pages) > known.pages / SAME_SIZE {
            *known = more;
            return true;
        }
        let counted = |counts: &FetchedCounts| -> HashSet<_> {
            let answers = counts.answers.iter().filter(|answer| answer.count.is_some());
            answers.map(|answer| answer.query.clone()).collect()
        };
        let (old, new) = (counted(known), counted(&more));
        known.answers.retain(|answer| !new.contains(&answer.query));
        more.answers.retain(|answer| answer.count.is_some() || !old.contains(&answer.query));
        known.answers.append(&mut more.answers);
        false
    }

    /// Forgets a source's counts and size, so that the next fetch starts afresh.
    pub fn clear(&mut self, source: &str) {
        for counts in self.sources.iter_mut().filter(|counts| counts.source == source) {
            (counts.pages, counts.answers) = (0, Vec::new());
        }
    }

    /// Lets the queries that failed be asked again.
    pub fn forget_failures(&mut self) {
        for counts in &mut self.sources {
            counts.answers.retain(|answer| answer.count.is_some());
        }
    }
}

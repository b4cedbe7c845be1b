//! Page counts fetched through a proxy, and the file that carries them. Neither holds the proxy's address.

use serde::{Deserialize, Serialize};
use termsift_rank::{Answer, FetchedCounts};

use crate::file::{FileError, Format};

const FILE: Format = Format { name: "termsift-counts", version: 1, holds: "file of page counts" };

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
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

    /// Adds to what its source has answered before.
    pub fn add(&mut self, more: FetchedCounts) {
        let Some(known) = self.sources.iter_mut().find(|counts| counts.source == more.source)
        else {
            return self.sources.push(more);
        };
        let asked: std::collections::HashSet<_> = known
            .answers
            .iter()
            .filter(|answer| answer.count.is_some())
            .map(|answer| answer.query.clone())
            .collect();
        known
            .answers
            .extend(more.answers.into_iter().filter(|answer| !asked.contains(&answer.query)));
        if more.pages > 0 {
            known.pages = more.pages;
        }
    }

    /// Lets the queries that failed be asked again.
    pub fn forget_failures(&mut self) {
        self.sources
            .iter_mut()
            .for_each(|counts| counts.answers.retain(|Answer { count, .. }| count.is_some()));
    }
}

pub fn counts_to_file(counts: &FetchedCounts) -> String {
    FILE.write(counts)
}

pub fn counts_from_file(text: &str) -> Result<FetchedCounts, FileError> {
    FILE.read(text)
}

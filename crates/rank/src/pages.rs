//! Page counts that were fetched from a search service.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// One phrase, or two that must share a page.
pub type Query = Vec<String>;

/// What one remote source has answered so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FetchedCounts {
    /// The source's id at the proxy.
    pub source: String,
    /// Its name for people.
    pub name: String,
    /// M, the pages in its index; 0 while that is unknown.
    pub pages: u64,
    /// Of two answers to one query, the later holds, unless it is a failure.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub query: Query,
    /// `None` if the count could not be had.
    pub count: Option<u64>,
}

/// Where the counts of one decision or one similarity came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CountSource {
    /// The domain corpus, with each sentence as a page. No other source is chosen.
    BuiltIn,
    Remote,
    /// The domain corpus, until the remote counts have been fetched.
    Pending,
    /// The domain corpus, since a remote count could not be had.
    FellBack,
    /// The domain corpus and the built-in contrast together. No remote source is chosen.
    General,
}

/// Fetched counts, ready for looking up.
#[derive(Clone)]
pub(crate) struct Remote {
    pub fetched: FetchedCounts,
    counts: FxHashMap<String, Option<u64>>,
}

impl Remote {
    pub(crate) fn new(mut fetched: FetchedCounts) -> Self {
        let (pages, answers) = (fetched.pages, std::mem::take(&mut fetched.answers));
        let mut remote = Self { fetched, counts: FxHashMap::default() };
        remote.extend(pages, answers);
        remote
    }

    pub(crate) fn extend(&mut self, pages: u64, answers: Vec<Answer>) {
        if pages > 0 {
            self.fetched.pages = pages;
        }
        for answer in &answers {
            let known = self.counts.entry(identity(&answer.query)).or_default();
            *known = answer.count.or(*known);
        }
        self.fetched.answers.extend(answers);
    }

    /// The count, or the reason for doing without it.
    pub(crate) fn count(&self, query: &[impl AsRef<str>]) -> Result<u64, CountSource> {
        match self.counts.get(&identity(query)) {
            None => Err(CountSource::Pending),
            Some(&Some(count)) if self.fetched.pages > 0 => Ok(count),
            Some(_) => Err(CountSource::FellBack),
        }
    }

    /// All the counts, or the reason for using none of them.
    pub(crate) fn counts<const N: usize>(
        &self,
        queries: [&[&str]; N],
    ) -> Result<[u64; N], CountSource> {
        let counts = queries.map(|query| self.count(query));
        let reasons = [CountSource::FellBack, CountSource::Pending];
        match reasons.into_iter().find(|&reason| counts.contains(&Err(reason))) {
            Some(reason) => Err(reason),
            None => Ok(counts.map(Result::unwrap_or_default)),
        }
    }
}

/// Search services ignore letter case and the order of the phrases.
pub(crate) fn identity(query: &[impl AsRef<str>]) -> String {
    let mut phrases: Vec<String> =
        query.iter().map(|phrase| phrase.as_ref().to_lowercase()).collect();
    phrases.sort_unstable();
    phrases.dedup();
    phrases.join("\n")
}

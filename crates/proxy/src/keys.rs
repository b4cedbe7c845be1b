//! The cache's keys. A count's key holds its source's size, so that no answer mixes old counts with a new size.

use crate::{cache::Cache, config::Source, digest::digest, query::Query};

/// The size of the source, as a key holds it.
#[derive(Clone, Copy)]
pub(crate) enum Size {
    /// The operator's figure, which tells nothing of a change.
    Configured,
    /// It is what is being asked.
    Unknown,
    Asked(u64),
}

#[derive(Clone, Copy)]
pub(crate) struct Keys<'a> {
    pub source: &'a Source,
    pub size: Size,
}

impl Keys<'_> {
    /// A source that is pointed elsewhere gets new keys, so it never serves the old address's counts.
    pub(crate) fn of(self, query: &Query) -> u128 {
        let Source { id, profile, .. } = self.source;
        // No phrase has a quotation mark.
        let size = match self.size {
            Size::Configured => None,
            Size::Unknown => Some("\"".into()),
            Size::Asked(pages) => Some(format!("\"{pages}")),
        };
        let phrases = query.phrases().iter().chain(&size).map(String::as_str);
        digest([id, profile.url.as_str(), &profile.scope].into_iter().chain(phrases))
    }

    pub(crate) fn is_kept(self, query: &Query) -> bool {
        self.source.profile.keeps_size || !query.is_every_page()
    }

    /// Release 0.1.0 wrote no size in any key. Its counts hold if the size that it had last is still the size.
    pub(crate) fn cached(self, cache: &Cache, query: &Query) -> Option<u64> {
        let keep = self.source.profile.keep;
        let without_size = |query: &Query| Self { size: Size::Configured, ..self }.of(query);
        let old = || {
            let key = without_size(query);
            let holds = match self.size {
                Size::Asked(pages) => {
                    cache.was_fetched_under(key, without_size(&Query::EVERY_PAGE), pages)
                }
                Size::Configured | Size::Unknown => true,
            };
            cache.get(key, keep).filter(|_| holds)
        };
        cache.get(self.of(query), keep).or_else(old).filter(|_| self.is_kept(query))
    }
}

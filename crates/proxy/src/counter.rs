//! Answers queries from the cache, from a request already in flight, or by asking the source.

use crate::{
    CountError, Error, QueryError,
    cache::Cache,
    config::{Config, Source},
    keys::{Keys, Size},
    query::Query,
    upstream::{Answer, Upstream},
};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, Once, PoisonError},
};
use tokio::{sync::watch, time::Instant};

/// A source, as the page sees it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SourceInfo {
    pub id: String,
    pub name: String,
    /// Where phrases are sent.
    pub host: String,
    /// Whether its counts are only estimates.
    pub estimate: bool,
    /// The most requests sent to it in a minute.
    pub per_minute: u32,
    /// The most queries in one of those requests.
    pub batch: usize,
    /// The ISO 639-1 code of its pages, if they have one language.
    pub language: Option<String>,
}

/// The size of a source, and an answer for each query in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    /// Every count was fetched while the source gave this size.
    pub pages: u64,
    pub counts: Vec<Result<u64, QueryError>>,
    /// Why it is no use to send more queries for now.
    pub stop: Option<QueryError>,
}

/// Counts pages at the configured sources.
pub struct Counter {
    pub(crate) upstreams: Vec<Arc<Upstream>>,
    store: Arc<Mutex<Store>>,
}

/// One lock holds both, so that a query is never missing from each between its reply and its entry.
struct Store {
    cache: Cache,
    in_flight: HashMap<u128, watch::Sender<Option<Answer>>>,
}

enum Claim {
    Known(Answer),
    Awaited(watch::Receiver<Option<Answer>>),
}

impl Counter {
    /// Opens the cache in `cache_dir`, which several processes may share. Calls no source.
    pub fn open(config: Config, cache_dir: &Path) -> Result<Arc<Self>, Error> {
        let cache = Cache::open(cache_dir)
            .map_err(|cause| Error::Cache { directory: cache_dir.into(), cause })?;
        let upstreams =
            config.sources.into_iter().map(|source| Upstream::new(source).map(Arc::new));
        Ok(Arc::new(Self {
            upstreams: upstreams.collect::<Result<_, _>>()?,
            store: Arc::new(Mutex::new(Store { cache, in_flight: HashMap::new() })),
        }))
    }

    pub fn sources(&self) -> Vec<SourceInfo> {
        let describe = |Source { id, profile, .. }: &Source| SourceInfo {
            id: id.clone(),
            name: profile.name.clone(),
            host: profile.url.host_str().unwrap_or_default().into(),
            estimate: profile.estimate,
            per_minute: profile.per_minute,
            batch: profile.batch,
            language: profile.language.clone(),
        };
        self.upstreams.iter().map(|upstream| describe(&upstream.source)).collect()
    }

    /// Counts the pages that hold each query: one phrase, or two together. Each query fails alone;
    /// the whole call fails only if the source or its size is unknown. Dropping the future
    /// abandons the queries not yet begun, unless another caller waits for them.
    pub async fn count(
        &self,
        source_id: &str,
        queries: Vec<Vec<String>>,
    ) -> Result<Counts, CountError> {
        let upstream = self.upstream(source_id)?;
        let (pages, size) = match upstream.source.profile.pages {
            Some(pages) => (pages, Size::Configured),
            None => {
                let pages = self
                    .answer(upstream, Size::Unknown, vec![Ok(Query::EVERY_PAGE)])
                    .await
                    .remove(0)?;
                (pages, Size::Asked(pages))
            }
        };
        let read = |phrases: Vec<String>| match Query::new(&phrases)? {
            query if upstream.source.service.fits(&query) => Ok(query),
            _ => Err(QueryError::Failed(upstream.explain("the query is too long"))),
        };
        let counts = self.answer(upstream, size, queries.into_iter().map(read).collect()).await;
        let mut errors = counts.iter().filter_map(|answer| answer.as_ref().err());
        let stop = errors.find(|error| matches!(error, QueryError::Stopped(_))).cloned();
        Ok(Counts { pages, counts, stop })
    }

    fn upstream(&self, id: &str) -> Result<&Arc<Upstream>, CountError> {
        self.upstreams.iter().find(|upstream| upstream.source.id == id).ok_or_else(|| {
            let known = self.sources().into_iter().map(|source| source.id).collect();
            CountError::UnknownSource { id: id.into(), known }
        })
    }

    async fn answer(
        &self,
        upstream: &Arc<Upstream>,
        size: Size,
        queries: Vec<Result<Query, QueryError>>,
    ) -> Vec<Answer> {
        let mut new = Vec::new();
        let claims: Vec<_> = {
            let mut store = lock(&self.store);
            warn_once(store.cache.catch_up());
            let claim = |query| match query {
                Ok(query) => store.claim(Keys { source: &upstream.source, size }, query, &mut new),
                Err(error) => Claim::Known(Err(error)),
            };
            queries.into_iter().map(claim).collect()
        };
        if !new.is_empty() {
            // A task of its own, since others may join these queries and outlast this caller.
            tokio::spawn(fetch(self.store.clone(), upstream.clone(), size, new));
        }
        stream::iter(claims).then(Claim::settle).collect().await
    }
}

impl Claim {
    async fn settle(self) -> Answer {
        match self {
            Self::Known(answer) => answer,
            Self::Awaited(mut receiver) => {
                let answer =
                    receiver.wait_for(Option::is_some).await.ok().and_then(|answer| answer.clone());
                answer.unwrap_or(Err(QueryError::Shutdown))
            }
        }
    }
}

impl Store {
    fn claim(&mut self, keys: Keys<'_>, query: Query, new: &mut Vec<Query>) -> Claim {
        if let Some(count) = keys.cached(&self.cache, &query) {
            return Claim::Known(Ok(count));
        }
        let sender = self.in_flight.entry(keys.of(&query)).or_insert_with(|| {
            new.push(query);
            watch::Sender::new(None)
        });
        Claim::Awaited(sender.subscribe())
    }

    /// Forgets the queries for which nobody waits any more, and returns the others.
    fn still_wanted(&mut self, keys: Keys<'_>, queries: &[Query]) -> Vec<Query> {
        let mut wanted = Vec::new();
        for query in queries {
            let key = keys.of(query);
            if self.in_flight.get(&key).is_some_and(|sender| !sender.is_closed()) {
                wanted.push(query.clone());
            } else {
                self.in_flight.remove(&key);
            }
        }
        wanted
    }

    fn publish(&mut self, keys: Keys<'_>, query: &Query, answer: Answer) {
        let key = keys.of(query);
        if let Ok(count) = answer
            && keys.is_kept(query)
        {
            warn_once(self.cache.put(key, count, keys.source.profile.keep));
        }
        if let Some(sender) = self.in_flight.remove(&key) {
            sender.send_replace(Some(answer));
        }
    }
}

async fn fetch(store: Arc<Mutex<Store>>, upstream: Arc<Upstream>, size: Size, queries: Vec<Query>) {
    let (source, store, upstream) = (&upstream.source, &store, &upstream);
    let (keys, began) = (Keys { source, size }, Instant::now());
    stream::iter(queries.chunks(source.profile.batch))
        .for_each_concurrent(source.profile.concurrency, |batch| async move {
            let batch = lock(store).still_wanted(keys, batch);
            let answers = upstream.ask(&batch, began).await;
            let mut store = lock(store);
            for (query, answer) in batch.iter().zip(answers) {
                store.publish(keys, query, answer);
            }
        })
        .await;
}

fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A full disk should not stop a lesson.
fn warn_once(result: std::io::Result<()>) {
    static WARNED: Once = Once::new();
    if let Err(error) = result {
        WARNED.call_once(|| eprintln!("warning: counts are not being kept on disk: {error}"));
    }
}

//! Answers queries from the cache, from a request already in flight, or by asking the source.

use crate::{
    Error,
    cache::Cache,
    config::{Config, Source},
    digest::digest,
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
use tokio::sync::watch;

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
}

/// The size of a source, and an answer for each query in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts {
    pub pages: u64,
    pub counts: Vec<Result<u64, String>>,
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
        let cache = Cache::open(cache_dir).map_err(|error| {
            Error(format!("cannot keep counts in {}: {error}", cache_dir.display()))
        })?;
        let upstreams =
            config.sources.into_iter().map(|source| Upstream::new(source).map(Arc::new));
        Ok(Arc::new(Self {
            upstreams: upstreams.collect::<Result<_, _>>().map_err(Error)?,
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
    ) -> Result<Counts, String> {
        let upstream = self.upstream(source_id)?;
        let pages = match upstream.source.profile.pages {
            Some(pages) => pages,
            None => self.answer(upstream, vec![Ok(Query::EVERY_PAGE)]).await.remove(0)?,
        };
        let read = |phrases: Vec<String>| match Query::new(&phrases)? {
            query if upstream.source.service.fits(&query) => Ok(query),
            _ => Err(upstream.explain("the query is too long")),
        };
        Ok(Counts {
            pages,
            counts: self.answer(upstream, queries.into_iter().map(read).collect()).await,
        })
    }

    pub(crate) fn upstream(&self, id: &str) -> Result<&Arc<Upstream>, String> {
        self.upstreams.iter().find(|upstream| upstream.source.id == id).ok_or_else(|| {
            let ids: Vec<_> = self.sources().into_iter().map(|source| source.id).collect();
            format!("there is no source called {id:?}; the sources are: {}", ids.join(", "))
        })
    }

    async fn answer(
        &self,
        upstream: &Arc<Upstream>,
        queries: Vec<Result<Query, String>>,
    ) -> Vec<Answer> {
        let mut new = Vec::new();
        let claims: Vec<_> = {
            let mut store = lock(&self.store);
            warn_once(store.cache.catch_up());
            let claim = |query| match query {
                Ok(query) => store.claim(&upstream.source, query, &mut new),
                Err(message) => Claim::Known(Err(message)),
            };
            queries.into_iter().map(claim).collect()
        };
        if !new.is_empty() {
            // A task of its own, since others may join these queries and outlast this caller.
            tokio::spawn(fetch(self.store.clone(), upstream.clone(), new));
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
                answer.unwrap_or_else(|| Err("the proxy is stopping".into()))
            }
        }
    }
}

impl Store {
    fn claim(&mut self, source: &Source, query: Query, new: &mut Vec<Query>) -> Claim {
        let key = key(source, &query);
        if let Some(count) = self.cache.get(key, source.profile.keep) {
            return Claim::Known(Ok(count));
        }
        let sender = self.in_flight.entry(key).or_insert_with(|| {
            new.push(query);
            watch::Sender::new(None)
        });
        Claim::Awaited(sender.subscribe())
    }

    /// Forgets the queries for which nobody waits any more, and returns the others.
    fn still_wanted(&mut self, source: &Source, queries: &[Query]) -> Vec<Query> {
        let mut wanted = Vec::new();
        for query in queries {
            let key = key(source, query);
            if self.in_flight.get(&key).is_some_and(|sender| !sender.is_closed()) {
                wanted.push(query.clone());
            } else {
                self.in_flight.remove(&key);
            }
        }
        wanted
    }

    fn publish(&mut self, source: &Source, query: &Query, answer: Answer) {
        let key = key(source, query);
        if let Ok(count) = answer {
            warn_once(self.cache.put(key, count, source.profile.keep));
        }
        if let Some(sender) = self.in_flight.remove(&key) {
            sender.send_replace(Some(answer));
        }
    }
}

async fn fetch(store: Arc<Mutex<Store>>, upstream: Arc<Upstream>, queries: Vec<Query>) {
    let (source, store, upstream) = (&upstream.source, &store, &upstream);
    stream::iter(queries.chunks(source.profile.batch))
        .for_each_concurrent(source.profile.concurrency, |batch| async move {
            let batch = lock(store).still_wanted(source, batch);
            let answers = upstream.ask(&batch).await;
            let mut store = lock(store);
            for (query, answer) in batch.iter().zip(answers) {
                store.publish(source, query, answer);
            }
        })
        .await;
}

/// A source that is pointed elsewhere gets new keys, so it never serves the old address's counts.
fn key(Source { id, profile, .. }: &Source, query: &Query) -> u128 {
    let phrases = query.phrases().iter().map(String::as_str);
    digest([id, profile.url.as_str(), &profile.scope].into_iter().chain(phrases))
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

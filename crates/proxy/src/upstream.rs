//! Asking one source politely: at its pace, with retries, and not at all while it is down.

use crate::{config::Source, http, query::Query, service::Fault};
use std::time::Duration;
use tokio::{
    sync::{Mutex, Semaphore},
    time::{Instant, sleep, sleep_until},
};
use url::form_urlencoded::byte_serialize;

pub(crate) type Answer = Result<u64, String>;

/// With 30% of replies empty, as Europe PMC's have been, six attempts lose under 1 query in 1,000.
const ATTEMPTS: u32 = 6;
/// A longer Retry-After is obeyed by failing at once, so that nobody waits on it.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// After this many requests in a row bring no count, the rest fail quickly for a while.
const FAILURES_WHEN_DOWN: u32 = 3 * ATTEMPTS;
const REST_WHEN_DOWN: Duration = Duration::from_secs(15);
const LONGEST_MESSAGE: usize = 300;

pub(crate) struct Upstream {
    pub source: Source,
    client: reqwest::Client,
    in_flight: Semaphore,
    /// When the next request may leave. Waiting for the lock is the queue.
    next_turn: Mutex<Instant>,
    health: Mutex<Health>,
}

struct Health {
    paused_until: Instant,
    closed_until: Instant,
    failures: u32,
    cause: String,
}

impl Upstream {
    pub(crate) fn new(source: Source) -> Result<Self, String> {
        let now = Instant::now();
        let health =
            Health { paused_until: now, closed_until: now, failures: 0, cause: String::new() };
        Ok(Self {
            client: http::client(&source.profile.url, source.timeout)?,
            in_flight: Semaphore::new(source.profile.concurrency),
            next_turn: Mutex::new(now),
            health: Mutex::new(health),
            source,
        })
    }

    /// Answers one batch, asking again only for the queries that may yet succeed.
    pub(crate) async fn ask(&self, queries: &[Query]) -> Vec<Answer> {
        let mut results = vec![Err(Fault::Passing(String::new())); queries.len()];
        for attempt in 0..ATTEMPTS {
            let is_open =
                |&i: &usize| matches!(results[i], Err(Fault::Passing(_) | Fault::Busy(..)));
            let open: Vec<_> = (0..queries.len()).filter(is_open).collect();
            if open.is_empty() {
                break;
            }
            if attempt > 0 {
                sleep(self.source.backoff * (1 << (attempt - 1))).await;
            }
            let batch: Vec<_> = open.iter().map(|&i| queries[i].clone()).collect();
            for (i, result) in open.into_iter().zip(self.attempt(&batch).await) {
                results[i] = result;
            }
        }
        let judge = |(result, query): (Result<u64, Fault>, &Query)| match result {
            Ok(0) if query.is_every_page() => Err(self.explain("it holds no pages to search")),
            result => result.map_err(|fault| self.explain(fault.message())),
        };
        results.into_iter().zip(queries).map(judge).collect()
    }

    async fn attempt(&self, queries: &[Query]) -> Vec<Result<u64, Fault>> {
        let Source { service, profile, .. } = &self.source;
        let _permit = self.in_flight.acquire().await;
        if let Err(fault) = self.take_turn().await {
            return vec![Err(fault); queries.len()];
        }
        let reply = http::send(service.request(&self.client, profile.url.clone(), queries)).await;
        let read = |(position, query)| match &reply {
            Ok(reply) => service.read(reply, query, position),
            Err(cause) => Err(Fault::Passing(cause.clone())),
        };
        let results: Vec<_> = queries.iter().enumerate().map(read).collect();
        self.note(&results, reply.ok().and_then(|reply| reply.retry_after)).await;
        results
    }

    async fn take_turn(&self) -> Result<(), Fault> {
        let mut next_turn = self.next_turn.lock().await;
        // A reply that arrives during the wait may lengthen it.
        loop {
            let (health, now) = (self.health.lock().await, Instant::now());
            if now < health.closed_until {
                let seconds = (health.closed_until - now).as_secs() + 1;
                return Err(Fault::Final(format!("try again in {seconds} s ({})", health.cause)));
            }
            let turn = health.paused_until.max(*next_turn);
            drop(health);
            if turn <= now {
                *next_turn = now + Duration::from_secs(60) / self.source.profile.per_minute;
                return Ok(());
            }
            sleep_until(turn).await;
        }
    }

    async fn note(&self, results: &[Result<u64, Fault>], retry_after: Option<Duration>) {
        let (mut health, now) = (self.health.lock().await, Instant::now());
        if results.iter().any(Result::is_ok) {
            health.failures = 0;
        } else if !matches!(results, [Err(Fault::Final(_)), ..]) {
            health.failures += 1;
        }
        for fault in results.iter().filter_map(|result| result.as_ref().err()) {
            let mut wait = retry_after.unwrap_or_default();
            if let Fault::Busy(_, least) = fault {
                wait = wait.max(*least).max(self.source.backoff);
            }
            health.paused_until = health.paused_until.max(now + wait);
            if wait > LONGEST_WAIT || health.failures >= FAILURES_WHEN_DOWN {
                health.closed_until = health.paused_until.max(now + REST_WHEN_DOWN);
                health.failures = 0;
                health.cause = fault.message().into();
            }
        }
    }

    /// A message fit for the page. Services echo requests in their errors, keys and all.
    pub(crate) fn explain(&self, cause: &str) -> String {
        let mut cause = cause.to_owned();
        for secret in &self.source.secrets {
            let encoded: String = byte_serialize(secret.as_bytes()).collect();
            cause = cause.replace(secret, "[key]").replace(&encoded, "[key]");
        }
        let cause: String =
            cause.chars().filter(|c| !c.is_control()).take(LONGEST_MESSAGE).collect();
        format!("{}: {cause}", self.source.profile.name)
    }
}

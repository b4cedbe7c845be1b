//! Asking one source politely: at its pace, with retries, and not at all while it is down.

use crate::{
    HttpError, QueryError,
    config::Source,
    http::{self, Reply},
    query::Query,
    service::Fault,
};
use std::time::Duration;
use tokio::{
    sync::{Mutex, Notify, Semaphore},
    time::{Instant, sleep, timeout_at},
};
use url::form_urlencoded::byte_serialize;

pub(crate) type Answer = Result<u64, QueryError>;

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
    /// Wakes the request that waits for its turn.
    refusals: Notify,
}

struct Health {
    paused_until: Instant,
    closed_until: Instant,
    failures: u32,
    /// A refusal ends every fetch that is under way. A later one may try again.
    refused_at: Option<Instant>,
    cause: String,
    last_reply: Option<Instant>,
    silence_is_reported: bool,
}

impl Upstream {
    pub(crate) fn new(source: Source) -> Result<Self, HttpError> {
        let now = Instant::now();
        let health = Health {
            paused_until: now,
            closed_until: now,
            failures: 0,
            refused_at: None,
            cause: String::new(),
            last_reply: None,
            silence_is_reported: false,
        };
        Ok(Self {
            client: http::client(&source.profile.url, source.profile.timeout)?,
            in_flight: Semaphore::new(source.profile.concurrency),
            next_turn: Mutex::new(now),
            health: Mutex::new(health),
            refusals: Notify::new(),
            source,
        })
    }

    /// Answers one batch of the fetch that `began` then, asking again only for the queries that may yet succeed.
    pub(crate) async fn ask(&self, queries: &[Query], began: Instant) -> Vec<Answer> {
        let mut results = vec![Err(Fault::Passing(String::new())); queries.len()];
        let mut first_timeout = None;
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
            for (i, result) in
                open.into_iter().zip(self.attempt(&batch, began, &mut first_timeout).await)
            {
                results[i] = result;
            }
        }
        let judge = |(result, query): (Result<u64, Fault>, &Query)| match result {
            Ok(0) if query.is_every_page() => {
                Err(QueryError::Failed(self.explain("it holds no pages to search")))
            }
            Ok(count) => Ok(count),
            Err(Fault::Refused(cause)) => Err(QueryError::Stopped(self.explain(&cause))),
            Err(fault) => Err(QueryError::Failed(self.explain(fault.message()))),
        };
        results.into_iter().zip(queries).map(judge).collect()
    }

    async fn attempt(
        &self,
        queries: &[Query],
        began: Instant,
        first_timeout: &mut Option<Instant>,
    ) -> Vec<Result<u64, Fault>> {
        let Source { service, profile, .. } = &self.source;
        let _permit = self.in_flight.acquire().await;
        if let Err(fault) = self.take_turn(began).await {
            return vec![Err(fault); queries.len()];
        }
        let reply =
            match http::send(service.request(&self.client, profile.url.clone(), queries)).await {
                Ok(reply) => Ok(reply),
                Err(HttpError::Timeout) => Err(self.timed_out(first_timeout).await),
                Err(error) => Err(Fault::Passing(error.to_string())),
            };
        let read = |(position, query)| {
            service.read(reply.as_ref().map_err(Fault::clone)?, query, position)
        };
        let results: Vec<_> = queries.iter().enumerate().map(read).collect();
        self.note(&results, reply.ok()).await;
        results
    }

    /// A timeout costs so much that it is tried only once more. If nothing came meanwhile, the source is silent.
    async fn timed_out(&self, first_timeout: &mut Option<Instant>) -> Fault {
        let (mut health, message) = (self.health.lock().await, HttpError::Timeout.to_string());
        match first_timeout.replace(Instant::now()) {
            None => {
                if !std::mem::replace(&mut health.silence_is_reported, true) {
                    eprintln!("warning: {}; trying once more", self.explain(&message));
                }
                Fault::Passing(message)
            }
            Some(first) if health.last_reply.is_some_and(|reply| reply > first) => {
                Fault::Final(message)
            }
            Some(_) => Fault::Refused(message),
        }
    }

    async fn take_turn(&self, began: Instant) -> Result<(), Fault> {
        let mut next_turn = self.next_turn.lock().await;
        // A reply that arrives during the wait may lengthen it, or end it.
        loop {
            let (health, now) = (self.health.lock().await, Instant::now());
            if now < health.closed_until {
                let seconds = (health.closed_until - now).as_secs() + 1;
                return Err(Fault::Refused(format!("try again in {seconds} s ({})", health.cause)));
            }
            if health.refused_at.is_some_and(|refused| refused >= began) {
                return Err(Fault::Refused(health.cause.clone()));
            }
            let turn = health.paused_until.max(*next_turn);
            let refusal = self.refusals.notified();
            drop(health);
            if turn <= now {
                *next_turn = now + Duration::from_secs(60) / self.source.profile.per_minute;
                return Ok(());
            }
            _ = timeout_at(turn, refusal).await;
        }
    }

    async fn note(&self, results: &[Result<u64, Fault>], reply: Option<Reply>) {
        let (mut health, now) = (self.health.lock().await, Instant::now());
        if reply.is_some() {
            (health.last_reply, health.silence_is_reported) = (Some(now), false);
        }
        let retry_after = reply.and_then(|reply| reply.retry_after);
        if results.iter().any(Result::is_ok) {
            health.failures = 0;
        } else if !matches!(results, [Err(Fault::Final(_) | Fault::Refused(_)), ..]) {
            health.failures += 1;
        }
        for fault in results.iter().filter_map(|result| result.as_ref().err()) {
            if let Fault::Refused(cause) = fault {
                (health.refused_at, health.cause) = (Some(now), cause.clone());
                self.refusals.notify_waiters();
            }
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

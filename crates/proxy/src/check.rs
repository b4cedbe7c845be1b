//! Live checks that each service still behaves as its module assumes. They bypass the cache.

use crate::{
    Counter, QueryError,
    query::Query,
    service::Probe,
    upstream::{Answer, Upstream},
};
use serde::Serialize;
use tokio::time::Instant;

/// The outcome of one question put to a source.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Check {
    pub source: String,
    pub question: String,
    pub passed: bool,
    pub detail: String,
}

impl Counter {
    /// Puts a few queries to every source. At a paid service they are charged as any others.
    pub async fn check(&self) -> Vec<Check> {
        let mut checks = Vec::new();
        for upstream in &self.upstreams {
            let mut record = |question: &str, outcome: Result<(bool, String), QueryError>| {
                let (passed, detail) = outcome.unwrap_or_else(|error| (false, error.to_string()));
                let source = upstream.source.id.clone();
                checks.push(Check { source, question: question.into(), passed, detail });
                passed
            };
            let answers = if upstream.source.profile.pages.is_some() {
                record("Does it give a count?", at_least(upstream, "water", 0).await)
            } else {
                let pages = upstream.ask(&[Query::EVERY_PAGE], Instant::now()).await.remove(0);
                record(
                    "Does it give its size?",
                    pages.map(|pages| (true, format!("{pages} pages"))),
                )
            };
            if !answers {
                continue;
            }
            for probe in upstream.source.service.probes() {
                match *probe {
                    Probe::AtLeast { question, phrase, count } => {
                        record(question, at_least(upstream, phrase, count).await)
                    }
                    Probe::Differ { question, phrases } => {
                        record(question, differ(upstream, phrases).await)
                    }
                };
            }
        }
        checks
    }
}

async fn count(upstream: &Upstream, phrase: &str) -> Answer {
    upstream.ask(&[Query::new(&[phrase])?], Instant::now()).await.remove(0)
}

async fn at_least(
    upstream: &Upstream,
    phrase: &str,
    least: u64,
) -> Result<(bool, String), QueryError> {
    let pages = count(upstream, phrase).await?;
    Ok((pages >= least, format!("\"{phrase}\": {pages}")))
}

async fn differ(upstream: &Upstream, [a, b]: [&str; 2]) -> Result<(bool, String), QueryError> {
    let (with_a, with_b) = (count(upstream, a).await?, count(upstream, b).await?);
    Ok((with_a != with_b, format!("\"{a}\": {with_a}, \"{b}\": {with_b}")))
}

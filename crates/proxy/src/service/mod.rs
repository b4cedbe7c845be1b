//! One module for each service's contract: how to ask, and how to read the reply.

mod europe_pmc;
mod generic;
pub(crate) mod opensearch;
mod serpapi;
mod wikipedia;

use crate::{
    http::Reply,
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{Client, RequestBuilder, StatusCode};
use serde_json::Value;
use std::time::Duration;
use url::Url;

/// For a service whose every request is much work.
const SLOW_TIMEOUT: Duration = Duration::from_secs(20);

type Configure = fn(&mut Settings) -> Result<(Profile, Box<dyn Service>), Problem>;

pub(crate) const KINDS: &[(&str, Configure)] = &[
    ("wikipedia", wikipedia::configure),
    ("europepmc", europe_pmc::configure),
    ("opensearch", opensearch::configure),
    ("elasticsearch", opensearch::configure),
    ("serpapi", serpapi::configure),
    ("generic", generic::configure),
];

/// A service's usual settings, most of which the config file may change.
pub(crate) struct Profile {
    pub name: String,
    pub url: Url,
    /// Whatever besides the address decides a count, such as the field searched.
    pub scope: String,
    pub estimate: bool,
    pub per_minute: u32,
    pub concurrency: usize,
    pub batch: usize,
    pub keep: Duration,
    /// Whether its size is cached too. If not, a collection that has changed is noticed at once.
    pub keeps_size: bool,
    pub timeout: Duration,
    /// The ISO 639-1 code of its pages, if they have one language.
    pub language: Option<String>,
    /// The size of the collection, if the service is not to be asked for it.
    pub pages: Option<u64>,
}

impl Profile {
    fn new(name: impl Into<String>, url: Url, per_minute: u32) -> Self {
        Self {
            name: name.into(),
            url,
            scope: String::new(),
            estimate: false,
            per_minute,
            concurrency: 3,
            batch: 1,
            keep: Duration::from_secs(30 * 24 * 60 * 60),
            keeps_size: true,
            timeout: Duration::from_secs(10),
            language: None,
            pages: None,
        }
    }
}

pub(crate) trait Service: Send + Sync {
    /// One request for at least one query, and at most `Profile::batch`.
    fn request(&self, client: &Client, url: Url, queries: &[Query]) -> RequestBuilder;

    /// The answer to the query at `position` in that request.
    fn read(&self, reply: &Reply, query: &Query, position: usize) -> Result<u64, Fault>;

    /// Whether the query is short enough for the service.
    fn fits(&self, _query: &Query) -> bool {
        true
    }

    /// What an operator should confirm against the live service, besides its size.
    fn probes(&self) -> &'static [Probe] {
        &[]
    }
}

pub(crate) enum Probe {
    AtLeast { question: &'static str, phrase: &'static str, count: u64 },
    Differ { question: &'static str, phrases: [&'static str; 2] },
}

const KEEPS_STOP_WORDS: Probe = Probe::Differ {
    question: "Are stop words kept inside a phrase?",
    phrases: ["cancer of the lung", "cancer in the lung"],
};
const DOES_NOT_STEM: Probe =
    Probe::Differ { question: "Are words left unstemmed?", phrases: ["cell", "cells"] };

#[derive(Clone)]
pub(crate) enum Fault {
    /// Asking again may work.
    Passing(String),
    /// The service wants every request to wait for at least this long.
    Busy(String, Duration),
    /// Asking again would not help.
    Final(String),
    /// Nor would asking anything else: the key is refused, or the quota is spent.
    Refused(String),
}

impl Fault {
    pub(crate) fn message(&self) -> &str {
        let (Self::Passing(message)
        | Self::Busy(message, _)
        | Self::Final(message)
        | Self::Refused(message)) = self;
        message
    }

    fn of_status(status: StatusCode, detail: Option<&str>) -> Self {
        let message = match detail {
            Some(detail) => format!("HTTP {status}: {detail}"),
            None => format!("HTTP {status}"),
        };
        match status {
            StatusCode::TOO_MANY_REQUESTS => Self::Busy(message, Duration::ZERO),
            StatusCode::UNAUTHORIZED | StatusCode::PAYMENT_REQUIRED | StatusCode::FORBIDDEN => {
                Self::Refused(message)
            }
            StatusCode::REQUEST_TIMEOUT => Self::Passing(message),
            _ if status.is_server_error() => Self::Passing(message),
            _ => Self::Final(message),
        }
    }

    fn partial() -> Self {
        Self::Passing("the search did not finish, so its count was partial".into())
    }
}

fn require_success(reply: &Reply, detail: &Value) -> Result<(), Fault> {
    if reply.status.is_success() {
        Ok(())
    } else {
        Err(Fault::of_status(reply.status, detail.as_str()))
    }
}

/// A missing count is a fault, never zero.
fn count(value: &Value) -> Result<u64, Fault> {
    let count = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    count.ok_or_else(|| Fault::Passing("the reply held no count".into()))
}

//! Google's estimate of a count, through SerpApi.

use super::{Fault, Profile, SLOW_TIMEOUT, Service, count, require_success};
use crate::{
    http::Reply,
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{Client, RequestBuilder, StatusCode};
use url::Url;

/// Google ignores the words after these.
const MOST_WORDS: usize = 32;
const RESULTS_ON_A_PAGE: u64 = 10;

struct SerpApi {
    key: String,
}

pub(super) fn configure(settings: &mut Settings) -> Result<(Profile, Box<dyn Service>), Problem> {
    let url = settings.url(Some("https://serpapi.com/search.json"))?;
    let key = settings.secret("key_env", Some("SERPAPI_KEY"))?.unwrap_or_default();
    // Google does not publish the size of its index, so this is a convention.
    let pages = Some(50_000_000_000);
    let profile = Profile {
        estimate: true,
        pages,
        timeout: SLOW_TIMEOUT,
        ..Profile::new("Google (estimate)", url, 30)
    };
    Ok((profile, Box::new(SerpApi { key })))
}

impl Service for SerpApi {
    fn request(&self, client: &Client, url: Url, queries: &[Query]) -> RequestBuilder {
        let query = queries[0].quoted(" ");
        client.get(url).query(&[
            ("engine", "google"),
            ("nfpr", "1"),
            ("api_key", &self.key),
            ("q", &query),
        ])
    }

    fn read(&self, reply: &Reply, _: &Query, _: usize) -> Result<u64, Fault> {
        let (body, info) = (&reply.body, &reply.body["search_information"]);
        let error = body["error"].as_str();
        // Each attempt may be paid for, so only a failure of the service itself is tried again.
        let refuse = |message: &str| Err(Fault::Final(message.into()));
        if reply.status == StatusCode::TOO_MANY_REQUESTS && reply.retry_after.is_none() {
            let message = error.unwrap_or("the hourly or monthly searches are used up");
            return Err(Fault::Refused(message.into()));
        }
        require_success(reply, &body["error"])?;
        if body["search_metadata"]["status"] != "Success" {
            return Err(Fault::Passing(error.unwrap_or("the search did not succeed").into()));
        }
        let state = info["organic_results_state"].as_str().unwrap_or_default();
        if info.get("showing_results_for").is_some() || state.contains("fixed spelling") {
            return refuse("Google answered a different query");
        }
        if state == "Fully empty" {
            return Ok(0);
        }
        let has_next_page = ["serpapi_pagination", "pagination"]
            .iter()
            .any(|links| body[links]["next"].is_string());
        match (error, count(&info["total_results"])) {
            (Some(error), _) => refuse(error),
            // Zero beside a page of results is a known fault.
            (None, Ok(0) | Err(_)) => refuse("Google gave no total"),
            (None, Ok(..=RESULTS_ON_A_PAGE)) if has_next_page => {
                refuse("Google's total was only that of its first page")
            }
            (None, total) => total,
        }
    }

    fn fits(&self, query: &Query) -> bool {
        query.quoted(" ").split(' ').count() <= MOST_WORDS
    }
}

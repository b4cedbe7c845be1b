//! Europe PMC's search of the life-science literature.

use super::{
    DOES_NOT_STEM, Fault, KEEPS_STOP_WORDS, Probe, Profile, Service, count, require_success,
};
use crate::{
    http::Reply,
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{Client, RequestBuilder, StatusCode};
use url::Url;

const USUAL_URL: &str = "https://www.ebi.ac.uk/europepmc/webservices/rest/search";

struct EuropePmc;

pub(super) fn configure(settings: &mut Settings) -> Result<(Profile, Box<dyn Service>), Problem> {
    let profile = Profile::new("Europe PMC", settings.url(Some(USUAL_URL))?, 500);
    Ok((Profile { language: Some("en".into()), ..profile }, Box::new(EuropePmc)))
}

impl Service for EuropePmc {
    fn request(&self, client: &Client, url: Url, queries: &[Query]) -> RequestBuilder {
        let query =
            if queries[0].is_every_page() { "*".into() } else { queries[0].quoted(" AND ") };
        client.get(url).query(&[
            ("format", "json"),
            ("resultType", "idlist"),
            ("pageSize", "1"),
            ("synonym", "false"),
            ("query", &query),
        ])
    }

    fn read(&self, reply: &Reply, _: &Query, _: usize) -> Result<u64, Fault> {
        let message = &reply.body["errMsg"];
        // The service has spells of answering 404 to good queries.
        if reply.status == StatusCode::NOT_FOUND && message.is_null() {
            return Err(Fault::Passing(format!("HTTP {}", reply.status)));
        }
        require_success(reply, message)?;
        match message.as_str() {
            Some(message) => Err(Fault::Final(message.into())),
            None => count(&reply.body["hitCount"]),
        }
    }

    fn probes(&self) -> &'static [Probe] {
        &[DOES_NOT_STEM, KEEPS_STOP_WORDS]
    }
}

//! An OpenSearch or Elasticsearch index, asked in batches through `_msearch`.

use super::{Fault, Profile, SLOW_TIMEOUT, Service, count, require_success};
use crate::{
    AddressError,
    http::Reply,
    query::Query,
    settings::{Problem, Settings},
};
use reqwest::{
    Client, RequestBuilder, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE},
};
use serde_json::{Value, json};
use std::time::Duration;
use url::Url;

pub(crate) const FIELD: &str = "text";

struct OpenSearch {
    field: String,
    login: Login,
}

pub(crate) struct Login {
    pub user: Option<String>,
    pub password: Option<String>,
    pub api_key: Option<String>,
}

impl Login {
    pub(crate) fn sign(&self, request: RequestBuilder) -> RequestBuilder {
        match (&self.api_key, &self.user) {
            (Some(key), _) => request.header(AUTHORIZATION, format!("ApiKey {key}")),
            (None, Some(user)) => request.basic_auth(user, self.password.as_ref()),
            (None, None) => request,
        }
    }
}

pub(crate) fn index_name(url: &Url) -> Result<&str, AddressError> {
    let name = url.path().trim_end_matches('/').rsplit('/').next().filter(|name| !name.is_empty());
    name.ok_or(AddressError::NoIndexName)
}

pub(crate) fn endpoint(index: &Url, name: &str) -> Url {
    let mut url = index.clone();
    url.set_path(&format!("{}/{name}", index.path().trim_end_matches('/')));
    url
}

pub(crate) fn post_lines(
    client: &Client,
    url: Url,
    lines: impl Iterator<Item = Value>,
) -> RequestBuilder {
    let body: String = lines.map(|line| line.to_string() + "\n").collect();
    client.post(url).header(CONTENT_TYPE, "application/x-ndjson").body(body)
}

pub(super) fn configure(settings: &mut Settings) -> Result<(Profile, Box<dyn Service>), Problem> {
    let url = settings.url(None)?;
    let name = index_name(&url).map_err(|message| settings.problem("url", message))?;
    let field: String = settings.optional("field")?.unwrap_or_else(|| FIELD.into());
    let login = Login {
        user: settings.optional("user")?,
        password: settings.secret("password_env", None)?,
        api_key: settings.secret("key_env", None)?,
    };
    if login.user.is_some() != login.password.is_some() {
        return Err(settings.problem("user", "give both `user` and `password_env`, or neither"));
    }
    let profile = Profile {
        scope: field.clone(),
        batch: 100,
        // One's own index changes often, and costs little to ask again.
        keep: Duration::from_secs(10 * 60),
        keeps_size: false,
        timeout: SLOW_TIMEOUT,
        ..Profile::new(format!("Index {name}"), url, 6000)
    };
    Ok((profile, Box::new(OpenSearch { field, login })))
}

impl OpenSearch {
    fn search(&self, query: &Query) -> Value {
        let field = self.field.as_str();
        let phrases = query.phrases().iter().map(|phrase| json!({"match_phrase": {field: phrase}}));
        let query = if query.is_every_page() {
            // A misspelt field matches nothing without any error; this way it shows as no pages.
            json!({"exists": {"field": field}})
        } else {
            json!({"bool": {"filter": phrases.collect::<Vec<_>>()}})
        };
        json!({"size": 0, "track_total_hits": true, "query": query})
    }
}

impl Service for OpenSearch {
    fn request(&self, client: &Client, url: Url, queries: &[Query]) -> RequestBuilder {
        let lines = queries
            .iter()
            .flat_map(|query| [json!({"allow_partial_search_results": false}), self.search(query)]);
        self.login.sign(post_lines(client, endpoint(&url, "_msearch"), lines))
    }

    fn read(&self, reply: &Reply, _: &Query, position: usize) -> Result<u64, Fault> {
        require_success(reply, &reply.body["error"]["reason"])?;
        let entry = &reply.body["responses"][position];
        if let Some(error) = entry.get("error") {
            let status = entry["status"]
                .as_u64()
                .and_then(|code| StatusCode::from_u16(code.try_into().ok()?).ok());
            return Err(Fault::of_status(
                status.unwrap_or(StatusCode::BAD_GATEWAY),
                error["reason"].as_str(),
            ));
        }
        let (shards, total) = (&entry["_shards"], &entry["hits"]["total"]);
        let pages = count(&total["value"])?;
        let is_whole = shards["failed"] == 0
            && shards["successful"] == shards["total"]
            && entry["timed_out"] != true
            && total["relation"] == "eq";
        if is_whole { Ok(pages) } else { Err(Fault::partial()) }
    }
}

//! Loading documents into an OpenSearch or Elasticsearch index.

use crate::{
    Error, HttpError,
    digest::digest,
    http::{self, Reply},
    service::opensearch::{FIELD, Login, endpoint, index_name, post_lines},
};
use reqwest::{Client, RequestBuilder, header::CONTENT_TYPE};
use serde_json::{Value, json};
use std::time::Duration;
use url::Url;

const BATCH_DOCUMENTS: usize = 500;
const BATCH_BYTES: usize = 5 << 20;
const TIMEOUT: Duration = Duration::from_secs(120);
const ATTEMPTS: u32 = 5;
const BACKOFF: Duration = Duration::from_millis(250);

type NamedText = (String, String);

/// Loads `(name, text)` documents into the index at `url`, creating it if need be, and returns the
/// name and cause of each that failed. `progress` is told how many have been dealt with so far.
///
/// A document's id is a digest of its text, so loading it again, by any path, adds nothing.
/// A secured cluster's login comes from `OPENSEARCH_USER` and `OPENSEARCH_PASSWORD`, or from
/// `OPENSEARCH_API_KEY`.
pub async fn index(
    url: &str,
    documents: Vec<(String, String)>,
    progress: impl Fn(usize),
) -> Result<Vec<(String, String)>, Error> {
    let index = Index::at(url)?;
    let explain = |cause| Error::Index { origin: index.url.origin().ascii_serialization(), cause };
    index.create().await.map_err(explain)?;
    let (mut failures, mut done) = (Vec::new(), 0);
    while done < documents.len() {
        let batch = first_batch(&documents[done..]);
        failures.extend(index.load(batch).await.map_err(explain)?);
        done += batch.len();
        progress(done);
    }
    // Documents are not counted until a refresh.
    let refresh = || index.client.post(endpoint(&index.url, "_refresh"));
    index.send(refresh).await.and_then(|reply| accept(&reply)).map_err(explain)?;
    Ok(failures)
}

fn first_batch(documents: &[NamedText]) -> &[NamedText] {
    let mut bytes = 0;
    let fitting = documents.iter().take(BATCH_DOCUMENTS).take_while(|(_, text)| {
        bytes += text.len();
        bytes <= BATCH_BYTES
    });
    &documents[..fitting.count().max(1)]
}

struct Index {
    url: Url,
    client: Client,
    login: Login,
}

impl Index {
    fn at(url: &str) -> Result<Self, Error> {
        let url = http::web_address(url)?;
        index_name(&url)?;
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let login = Login {
            user: variable("OPENSEARCH_USER"),
            password: variable("OPENSEARCH_PASSWORD"),
            api_key: variable("OPENSEARCH_API_KEY"),
        };
        Ok(Self { client: http::client(&url, TIMEOUT)?, url, login })
    }

    async fn create(&self) -> Result<(), HttpError> {
        // An account may be allowed to write to an index and yet not to create it.
        if self.send(|| self.client.head(self.url.clone())).await?.status.is_success() {
            return Ok(());
        }
        let fields =
            json!({FIELD: {"type": "text", "analyzer": "standard"}, "name": {"type": "keyword"}});
        let body = json!({"mappings": {"properties": fields}}).to_string();
        let put = || {
            self.client
                .put(self.url.clone())
                .header(CONTENT_TYPE, "application/json")
                .body(body.clone())
        };
        let reply = self.send(put).await?;
        if reply.body["error"]["type"] == "resource_already_exists_exception" {
            Ok(())
        } else {
            accept(&reply)
        }
    }

    async fn load(&self, batch: &[NamedText]) -> Result<Vec<(String, String)>, HttpError> {
        let lines = |(name, text): &NamedText| {
            let id = format!("{:032x}", digest([text.as_str()]));
            [json!({"index": {"_id": id}}), json!({"name": name, FIELD: text})]
        };
        let bulk =
            || post_lines(&self.client, endpoint(&self.url, "_bulk"), batch.iter().flat_map(lines));
        let reply = self.send(bulk).await?;
        let refusal = accept(&reply).err().map(|error| error.to_string());
        let failure = |(position, (name, _)): (usize, &NamedText)| {
            let cause = refusal
                .clone()
                .or_else(|| item_failure(&reply.body["items"][position]["index"]))?;
            Some((name.clone(), cause))
        };
        Ok(batch.iter().enumerate().filter_map(failure).collect())
    }

    /// Every request here can safely be repeated, so one that meets overload is sent again whole.
    async fn send(&self, request: impl Fn() -> RequestBuilder) -> Result<Reply, HttpError> {
        let mut attempt = 1;
        loop {
            let reply = http::send(self.login.sign(request())).await;
            if attempt == ATTEMPTS || reply.as_ref().is_ok_and(|reply| !is_overloaded(reply)) {
                return reply;
            }
            let asked = reply.ok().and_then(|reply| reply.retry_after).unwrap_or_default();
            if asked > TIMEOUT {
                return Err(HttpError::Busy { seconds: asked.as_secs() });
            }
            tokio::time::sleep(asked.max(BACKOFF * (1 << (attempt - 1)))).await;
            attempt += 1;
        }
    }
}

fn is_overloaded(reply: &Reply) -> bool {
    let mut items = reply.body["items"].as_array().into_iter().flatten();
    matches!(reply.status.as_u16(), 429 | 502..=504)
        || items.any(|item| item["index"]["status"] == 429)
}

fn accept(reply: &Reply) -> Result<(), HttpError> {
    match reply.body["error"]["reason"].as_str() {
        _ if reply.status.is_success() => Ok(()),
        Some(reason) => Err(HttpError::Status(format!("HTTP {}: {reason}", reply.status))),
        None => Err(HttpError::Status(format!("HTTP {}", reply.status))),
    }
}

fn item_failure(item: &Value) -> Option<String> {
    let is_stored = matches!(item["status"].as_u64(), Some(200 | 201));
    (!is_stored)
        .then(|| item["error"]["reason"].as_str().unwrap_or("the index did not confirm it").into())
}

//! A scripted service that records what it is asked.

use axum::{
    Json, Router,
    extract::Request,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::Value;
use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex},
    time::Instant,
};
use tempfile::TempDir;
use termsift_proxy::{Config, Counter};

/// Cargo sets this variable for tests, which cannot safely set their own. Its value needs encoding.
pub(crate) const KEY_ENV: &str = "key_env = 'CARGO_PKG_DESCRIPTION'";
pub(crate) const KEY: &str = env!("CARGO_PKG_DESCRIPTION");

#[derive(Clone)]
pub(crate) struct Received {
    /// How many requests came before this one.
    pub turn: usize,
    pub at: Instant,
    /// The method and path, as in `GET /search`.
    pub route: String,
    pub parameters: HashMap<String, String>,
    pub headers: HeaderMap,
    pub body: String,
}

impl Received {
    pub(crate) fn lines(&self) -> Vec<Value> {
        assert_eq!(self.headers["content-type"], "application/x-ndjson");
        assert!(self.body.ends_with('\n'));
        self.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) struct Mock {
    pub url: String,
    seen: Arc<Mutex<Vec<Received>>>,
    pub directory: TempDir,
}

impl Mock {
    pub(crate) async fn start(
        script: impl Fn(&Received) -> Response + Send + Sync + 'static,
    ) -> Self {
        let (seen, script) = (Arc::new(Mutex::new(Vec::new())), Arc::new(script));
        let log = seen.clone();
        let handler = move |request: Request| async move {
            let (head, body) = request.into_parts();
            let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
            let query = head.uri.query().unwrap_or_default();
            let mut log = log.lock().unwrap();
            let seen = Received {
                turn: log.len(),
                at: Instant::now(),
                route: format!("{} {}", head.method, head.uri.path()),
                parameters: url::form_urlencoded::parse(query.as_bytes()).into_owned().collect(),
                headers: head.headers,
                body: String::from_utf8(body.into()).unwrap(),
            };
            log.push(seen.clone());
            script(&seen)
        };
        let url = serve(Router::new().fallback(handler)).await;
        Self { url, seen, directory: tempfile::tempdir().unwrap() }
    }

    /// A Europe PMC at which a query's count is its length, quotes included.
    pub(crate) async fn of_lengths() -> Self {
        Self::start(|seen| hits(seen.parameters["query"].len())).await
    }

    pub(crate) fn seen(&self) -> Vec<Received> {
        self.seen.lock().unwrap().clone()
    }

    /// A counter whose source `s` is this mock. Lines in `keys` replace the defaults here.
    pub(crate) fn counter(&self, keys: &str) -> Arc<Counter> {
        let defaults =
            ["kind = 'europepmc'", "url = 'MOCK/papers'", "per_minute = 6000000", "backoff_ms = 1"];
        let name = |line: &str| line.split(' ').next().map(String::from);
        let kept = defaults
            .into_iter()
            .filter(|default| keys.lines().all(|line| name(line) != name(default)));
        let text = format!("[[source]]\nid = 's'\n{}\n{keys}", kept.collect::<Vec<_>>().join("\n"));
        open(&text.replace("MOCK", &self.url), self.directory.path())
    }
}

pub(crate) fn open(config: &str, directory: &Path) -> Arc<Counter> {
    let path = directory.join("termsift.toml");
    std::fs::write(&path, config).unwrap();
    Counter::open(Config::load(Some(&path), None, &[]).unwrap(), directory).unwrap()
}

pub(crate) async fn serve(router: Router) -> String {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

pub(crate) fn reply(status: u16, body: Value) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

pub(crate) fn hits(count: usize) -> Response {
    reply(200, serde_json::json!({"version": "6.9", "hitCount": count}))
}

/// Queries written as `"a"` or `"a & b"`.
pub(crate) fn queries(texts: &[&str]) -> Vec<Vec<String>> {
    texts.iter().map(|text| text.split(" & ").map(String::from).collect()).collect()
}

pub(crate) async fn one(counter: &Counter, text: &str) -> Result<u64, String> {
    let counted = counter.count("s", queries(&[text])).await.map_err(|error| error.to_string());
    counted?.counts.remove(0).map_err(|error| error.to_string())
}

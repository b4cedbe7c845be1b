//! The page's side of the proxy's two routes. Only phrases are sent.

use gloo_net::http::{Request, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use termsift::internal::Counted;
use termsift_rank::Query;
use web_sys::{AbortController, Url};

use crate::browser::window;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Proxy {
    /// Empty for the site that the page came from.
    pub address: String,
    pub token: String,
}

#[derive(Clone, PartialEq, Deserialize)]
pub(crate) struct Source {
    pub id: String,
    pub name: String,
    /// Where the proxy sends the phrases.
    #[serde(default)]
    pub host: String,
    #[serde(default)]
    pub estimate: bool,
    /// Of its pages, if they have one.
    pub language: Option<String>,
    pub per_minute: Option<f64>,
    /// How many queries to send at a time.
    pub batch: Option<usize>,
}

#[derive(Deserialize)]
struct Reply {
    pages: Option<u64>,
    counts: Vec<Count>,
    /// Why the source will answer no more.
    stop: Option<String>,
}

#[derive(Deserialize)]
struct Count {
    count: Option<u64>,
    #[serde(default)]
    error: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ProxyError {
    #[error("“{0}” is not a web address.")]
    NotAnAddress(String),
    #[error("A token has only plain letters, digits and signs.")]
    BadToken,
    #[error(
        "No proxy answered at {base}. Start one with “termsift serve --allow-origin {origin}”."
    )]
    Silent { base: String, origin: String },
    #[error(
        "This page came over HTTPS, so the browser does not let it call {0}, which is plain HTTP. \
         Give the proxy an HTTPS address, or use the page that the proxy itself serves there."
    )]
    MixedContent(String),
    #[error(
        "Nothing answered at {base}. This page came over HTTPS, and Safari does not let it call \
         plain HTTP even on this computer; other browsers may ask first. Use the page that the \
         proxy itself serves there, or check that it was started with “--allow-origin {origin}”."
    )]
    PerhapsMixedContent { base: String, origin: String },
    #[error("The proxy refused: {}.", .0.trim_end_matches('.'))]
    Refused(String),
    #[error("There is no Termsift proxy at {0}. Everything else works without one.")]
    NoProxy(String),
    #[error("The proxy did not answer every query.")]
    Incomplete,
    #[error("{name} gave no count: {}.", cause.trim_end_matches('.'))]
    Uncounted { name: String, cause: String },
}

/// A browser tells a page only that a request failed, so the cause is worked out from the addresses.
fn unanswered(proxy: &Url) -> ProxyError {
    let (base, origin) = (proxy.href(), window().location().origin().unwrap_or_default());
    let host = proxy.hostname();
    let is_local =
        host.starts_with("127.") || host == "[::1]" || host.rsplit('.').next() == Some("localhost");
    match (origin.starts_with("https:") && proxy.protocol() == "http:", is_local) {
        (true, false) => ProxyError::MixedContent(base),
        (true, true) => ProxyError::PerhapsMixedContent { base, origin },
        (false, _) => ProxyError::Silent { base, origin },
    }
}

/// Ends the request if its future is dropped, so that the proxy stops spending its quota.
struct InFlight(AbortController);

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Proxy {
    pub(crate) fn base(&self) -> Result<Url, ProxyError> {
        let url = match self.address.trim().trim_end_matches('/') {
            "" => Url::new_with_base(".", &window().location().href().unwrap_or_default()),
            address if address.contains("://") => Url::new(&format!("{address}/")),
            address => Url::new(&format!("http://{address}/")),
        };
        url.ok()
            .filter(|url| url.protocol().starts_with("http"))
            .ok_or_else(|| ProxyError::NotAnAddress(self.address.clone()))
    }

    pub(crate) async fn sources(&self) -> Result<Vec<Source>, ProxyError> {
        #[derive(Deserialize)]
        struct Offer {
            sources: Vec<Source>,
        }
        Ok(self.call::<Offer>(Request::get, "sources", None).await?.sources)
    }

    pub(crate) async fn counts(
        &self,
        source: &Source,
        queries: &[Query],
    ) -> Result<Counted<ProxyError>, ProxyError> {
        #[derive(Serialize)]
        struct Asked<'a> {
            source: &'a str,
            queries: &'a [Query],
        }
        let body = serde_json::to_string(&Asked { source: &source.id, queries });
        let reply: Reply = self.call(Request::post, "counts", body.ok()).await?;
        if reply.counts.len() != queries.len() {
            return Err(ProxyError::Incomplete);
        }
        let uncounted = |cause| ProxyError::Uncounted { name: source.name.clone(), cause };
        let result = |Count { count, error }| count.ok_or_else(|| uncounted(error));
        let counts = reply.counts.into_iter().map(result).collect();
        Ok(Counted { pages: reply.pages.unwrap_or(0), counts, stop: reply.stop.map(uncounted) })
    }

    async fn call<T: DeserializeOwned>(
        &self,
        method: fn(&str) -> RequestBuilder,
        route: &str,
        body: Option<String>,
    ) -> Result<T, ProxyError> {
        let url = self.base()?;
        let base = url.href();
        let in_flight =
            InFlight(AbortController::new().expect("every browser that runs the page has one"));
        let mut request =
            method(&format!("{base}api/{route}")).abort_signal(Some(&in_flight.0.signal()));
        let token = self.token.trim();
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(ProxyError::BadToken);
        }
        if !token.is_empty() {
            request = request.header("Authorization", &format!("Bearer {token}"));
        }
        let request = match body {
            Some(body) => request.header("Content-Type", "application/json").body(body),
            None => request.build(),
        };
        let silent = |_| unanswered(&url);
        read(request.map_err(silent)?.send().await.map_err(silent)?, &base).await
    }
}

async fn read<T: DeserializeOwned>(response: Response, base: &str) -> Result<T, ProxyError> {
    #[derive(Deserialize)]
    struct Refusal {
        error: String,
    }
    let text = response.text().await.unwrap_or_default();
    match (serde_json::from_str(&text), serde_json::from_str::<Refusal>(&text)) {
        (Ok(answer), _) if response.ok() => Ok(answer),
        (_, Ok(refusal)) => Err(ProxyError::Refused(refusal.error)),
        _ => Err(ProxyError::NoProxy(base.into())),
    }
}

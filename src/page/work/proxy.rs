//! The page's side of the proxy's two routes. Only phrases are sent.

use gloo_net::http::{Request, RequestBuilder, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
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
    pub per_minute: Option<f64>,
    /// How many queries to send at a time.
    pub batch: Option<usize>,
}

#[derive(Deserialize)]
pub(crate) struct Counted {
    pub pages: Option<u64>,
    pub counts: Vec<Count>,
}

#[derive(Deserialize)]
pub(crate) struct Count {
    pub count: Option<u64>,
    pub error: Option<String>,
}

/// Ends the request if its future is dropped, so that the proxy stops spending its quota.
struct InFlight(AbortController);

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Proxy {
    pub(crate) fn base(&self) -> Result<Url, String> {
        let url = match self.address.trim().trim_end_matches('/') {
            "" => Url::new_with_base(".", &window().location().href().unwrap_or_default()),
            address if address.contains("://") => Url::new(&format!("{address}/")),
            address => Url::new(&format!("http://{address}/")),
        };
        url.ok()
            .filter(|url| url.protocol().starts_with("http"))
            .ok_or_else(|| format!("“{}” is not a web address.", self.address))
    }

    pub(crate) async fn sources(&self) -> Result<Vec<Source>, String> {
        #[derive(Deserialize)]
        struct Offer {
            sources: Vec<Source>,
        }
        Ok(self.call::<Offer>(Request::get, "sources", None).await?.sources)
    }

    pub(crate) async fn counts(&self, source: &str, queries: &[Query]) -> Result<Counted, String> {
        #[derive(Serialize)]
        struct Asked<'a> {
            source: &'a str,
            queries: &'a [Query],
        }
        let body =
            serde_json::to_string(&Asked { source, queries }).expect("queries are plain text");
        let counted: Counted = self.call(Request::post, "counts", Some(body)).await?;
        if counted.counts.len() == queries.len() {
            Ok(counted)
        } else {
            Err("The proxy did not answer every query.".into())
        }
    }

    async fn call<T: DeserializeOwned>(
        &self,
        method: fn(&str) -> RequestBuilder,
        route: &str,
        body: Option<String>,
    ) -> Result<T, String> {
        let base = self.base()?.href();
        let in_flight = InFlight(AbortController::new().map_err(crate::browser::cause)?);
        let mut request =
            method(&format!("{base}api/{route}")).abort_signal(Some(&in_flight.0.signal()));
        let token = self.token.trim();
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err("A token has only plain letters, digits and signs.".into());
        }
        if !token.is_empty() {
            request = request.header("Authorization", &format!("Bearer {token}"));
        }
        let request = match body {
            Some(body) => request.header("Content-Type", "application/json").body(body),
            None => request.build(),
        };
        let origin = window().location().origin().unwrap_or_default();
        let silent = |_| {
            format!(
                "No proxy answered at {base}. Start one with “termsift serve --allow-origin {origin}”."
            )
        };
        read(request.map_err(silent)?.send().await.map_err(silent)?, &base).await
    }
}

async fn read<T: DeserializeOwned>(response: Response, base: &str) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Refusal {
        error: String,
    }
    let text = response.text().await.unwrap_or_default();
    match (serde_json::from_str(&text), serde_json::from_str::<Refusal>(&text)) {
        (Ok(answer), _) if response.ok() => Ok(answer),
        (_, Ok(refusal)) => Err(format!("The proxy refused: {}", refusal.error)),
        _ => {
            Err(format!("There is no Termsift proxy at {base}. Everything else works without one."))
        }
    }
}

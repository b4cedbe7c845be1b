//! Outgoing requests: one address, no redirects, a time limit and a size limit.

use crate::{AddressError, HttpError};
use reqwest::{Client, RequestBuilder, StatusCode, header::RETRY_AFTER, redirect::Policy};
use serde_json::Value;
use std::time::{Duration, SystemTime};
use url::{Host, Url};

const LARGEST_REPLY: usize = 8 << 20;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
pub(crate) const PRODUCT: &str = concat!("Termsift/", env!("CARGO_PKG_VERSION"));

pub(crate) struct Reply {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
    /// `Null` if the body was not JSON.
    pub body: Value,
}

pub(crate) fn web_address(text: &str) -> Result<Url, AddressError> {
    let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
    Url::parse(text).ok().filter(is_web).ok_or(AddressError::NotWeb)
}

pub(crate) fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

pub(crate) fn client(url: &Url, timeout: Duration) -> Result<Client, HttpError> {
    let builder = Client::builder()
        .user_agent(PRODUCT)
        .redirect(Policy::none())
        .timeout(timeout)
        .tls_built_in_root_certs(url.scheme() == "https");
    // What is meant for this machine must not leave it by way of HTTP_PROXY.
    if is_loopback(url) { builder.no_proxy() } else { builder }.build().map_err(describe)
}

pub(crate) async fn send(request: RequestBuilder) -> Result<Reply, HttpError> {
    let mut response = request.send().await.map_err(describe)?;
    let retry_after = response.headers().get(RETRY_AFTER);
    let retry_after = retry_after.and_then(|value| delay(value.to_str().ok()?));
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(describe)? {
        body.extend_from_slice(&chunk);
        if body.len() > LARGEST_REPLY {
            return Err(HttpError::TooLarge);
        }
    }
    let body = serde_json::from_slice(&body).unwrap_or_default();
    Ok(Reply { status: response.status(), retry_after, body })
}

/// Retry-After holds either seconds or a date.
fn delay(value: &str) -> Option<Duration> {
    let until_date =
        || httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok();
    let delay = value.parse().ok().map(Duration::from_secs).or_else(until_date)?;
    Some(delay.min(LONGEST_RETRY_AFTER))
}

/// The root cause, without the address, which may hold a key.
fn describe(error: reqwest::Error) -> HttpError {
    if error.is_timeout() {
        return HttpError::Timeout;
    }
    let mut cause: &dyn std::error::Error = &error.without_url();
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    HttpError::Connection(cause.to_string())
}

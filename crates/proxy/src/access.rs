//! Who may use the server, and how much.

use crate::{
    Error,
    api::Refusal,
    digest::digest,
    http::{is_loopback, web_address},
};
use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header::*},
    middleware::{Next, from_fn_with_state},
    response::{IntoResponse, Response},
};
use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::sync::{Mutex, Semaphore, SemaphorePermit};
use url::Url;

/// All clients together may make 100 requests a second, after a burst of 1,000.
const REQUEST_COST: Duration = Duration::from_millis(10);
const BURST: Duration = Duration::from_secs(10);
const MOST_AT_ONCE: usize = 256;

/// The rules for requests to a server.
pub struct Access {
    is_local: bool,
    /// Digests are compared, so that timing tells nothing of the token.
    token: Option<u128>,
    origins: Vec<Url>,
    /// When the requests admitted so far will have been paid for.
    paid_until: Mutex<Instant>,
    in_progress: Semaphore,
}

impl Access {
    /// `origins` are the other sites whose pages may call the API, and the names by which this
    /// server may be reached. Any `listen` address but loopback needs a `token`.
    pub fn new(
        listen: SocketAddr,
        token: Option<String>,
        origins: Vec<String>,
    ) -> Result<Self, Error> {
        let is_local = listen.ip().is_loopback();
        let token = token.as_deref().map(str::trim).filter(|token| !token.is_empty());
        if !is_local && token.is_none() {
            return Err(Error::NoToken(listen));
        }
        if token.is_some_and(|token| !token.is_ascii() || token.contains(char::is_control)) {
            return Err(Error::BadToken);
        }
        let read =
            |origin: &String| web_address(origin).map_err(|_| Error::BadOrigin(origin.clone()));
        Ok(Self {
            is_local,
            token: token.map(|token| digest([token])),
            origins: origins.iter().map(read).collect::<Result<_, _>>()?,
            paid_until: Mutex::new(Instant::now()),
            in_progress: Semaphore::new(MOST_AT_ONCE),
        })
    }

    /// Checks the Host of every request and, under `/api`, its Origin, token and rate.
    pub fn guard(self, router: Router) -> Router {
        router.layer(from_fn_with_state(Arc::new(self), guard))
    }

    /// An unknown name may be another site's, pointed at this address to pass as its origin.
    fn knows_host(&self, host: &str) -> bool {
        web_address(&format!("http://{host}")).is_ok_and(|url| {
            is_loopback(&url)
                || (!self.is_local && url.domain().is_none())
                || self.origins.iter().any(|origin| origin.host() == url.host())
        })
    }

    fn knows_origin(&self, origin: &str, host: &str) -> bool {
        origin.split_once("://").is_some_and(|(_, authority)| authority == host)
            || self.origins.iter().any(|known| known.origin().ascii_serialization() == origin)
    }

    async fn admit(&self, offered: Option<u128>) -> Result<SemaphorePermit<'_>, Response> {
        if self.token.is_some() && offered != self.token {
            let refusal = Refusal(StatusCode::UNAUTHORIZED, "this proxy needs its token".into());
            return Err(([(WWW_AUTHENTICATE, "Bearer")], refusal).into_response());
        }
        let (mut paid_until, now) = (self.paid_until.lock().await, Instant::now());
        match self.in_progress.try_acquire() {
            Ok(permit) if *paid_until < now + BURST => {
                *paid_until = now.max(*paid_until) + REQUEST_COST;
                Ok(permit)
            }
            _ => {
                let refusal =
                    Refusal(StatusCode::TOO_MANY_REQUESTS, "the proxy is busy; try again".into());
                Err(([(RETRY_AFTER, "1")], refusal).into_response())
            }
        }
    }
}

async fn guard(
    State(access): State<Arc<Access>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let headers = request.headers();
    let host = text(headers, HOST).unwrap_or_default();
    if !access.knows_host(host) {
        let message = format!(
            "this server does not answer to {host:?}; its operator can add it as an origin"
        );
        return Err(Refusal(StatusCode::FORBIDDEN, message));
    }
    if !request.uri().path().starts_with("/api/") {
        return Ok(next.run(request).await);
    }
    if let Some(origin) = text(headers, ORIGIN).filter(|origin| !access.knows_origin(origin, host))
    {
        let message = format!(
            "pages from {origin:?} may not use this proxy; its operator can add the origin"
        );
        return Err(Refusal(StatusCode::FORBIDDEN, message));
    }
    let origin = headers.get(ORIGIN).cloned();
    let mut response = if request.method() == Method::OPTIONS {
        preflight()
    } else {
        match access.admit(offered_token(headers)).await {
            Ok(_permit) => next.run(request).await,
            Err(refusal) => refusal,
        }
    };
    let headers = response.headers_mut();
    headers.extend(origin.map(|origin| (ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    headers.append(VARY, HeaderValue::from_static("Origin"));
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

fn preflight() -> Response {
    let headers = [
        (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
        (ACCESS_CONTROL_MAX_AGE, "600"),
        (HeaderName::from_static("access-control-allow-private-network"), "true"),
    ];
    (StatusCode::NO_CONTENT, headers).into_response()
}

fn offered_token(headers: &HeaderMap) -> Option<u128> {
    let (scheme, token) = text(headers, AUTHORIZATION)?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| digest([token.trim()]))
}

/// A header that is not text reads as empty, so that it matches nothing.
fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

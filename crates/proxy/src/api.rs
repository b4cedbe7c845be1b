//! The proxy's two routes.

use crate::{CountError, Counter};
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, FromRequest, Request, State, rejection::JsonRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::{sync::Arc, time::Duration};
use tokio::time::timeout;

const MOST_QUERIES: usize = 2000;
const LARGEST_BODY: usize = 1 << 20;
const LONGEST_UPLOAD: Duration = Duration::from_secs(10);

/// A status and its reason, sent as `{"error": "…"}`.
pub(crate) struct Refusal(pub StatusCode, pub String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"error": self.1}))).into_response()
    }
}

#[derive(Deserialize)]
struct Ask {
    source: String,
    queries: Vec<Vec<String>>,
}

/// `GET /api/sources` and `POST /api/counts`. Serve them behind [`Access::guard`](crate::Access::guard).
pub fn api(counter: Arc<Counter>) -> Router {
    let no_route = async || Refusal(StatusCode::NOT_FOUND, "there is no such route".into());
    let wrong_method =
        async || Refusal(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method".into());
    Router::new()
        .route("/api/sources", get(sources).fallback(wrong_method))
        .route("/api/counts", post(counts).fallback(wrong_method))
        .route("/api/{*other}", any(no_route))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(counter)
}

async fn sources(State(counter): State<Arc<Counter>>) -> Json<Value> {
    Json(json!({"sources": counter.sources()}))
}

async fn counts(
    State(counter): State<Arc<Counter>>,
    request: Request,
) -> Result<Json<Value>, Refusal> {
    // A request holds one of the proxy's slots while its body arrives.
    let ask = timeout(LONGEST_UPLOAD, Json::from_request(request, &())).await.map_err(|_| {
        Refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive in time".into())
    })?;
    let Json(Ask { source, queries }) = ask.map_err(|rejection| match rejection {
        JsonRejection::JsonDataError(error) => Refusal(StatusCode::BAD_REQUEST, error.body_text()),
        other => Refusal(other.status(), other.body_text()),
    })?;
    if queries.len() > MOST_QUERIES {
        let message = format!("a request may hold at most {MOST_QUERIES} queries");
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    let counted = counter.count(&source, queries).await.map_err(|error| match error {
        CountError::UnknownSource { .. } => Refusal(StatusCode::NOT_FOUND, error.to_string()),
        CountError::NoSize(_) => Refusal(StatusCode::BAD_GATEWAY, error.to_string()),
    })?;
    let counts = counted.counts.into_iter().map(|answer| match answer {
        Ok(count) => json!({"count": count}),
        Err(error) => json!({"error": error.to_string()}),
    });
    let mut answer = json!({"pages": counted.pages, "counts": Value::from_iter(counts)});
    if let Some(stop) = counted.stop {
        answer["stop"] = stop.to_string().into();
    }
    Ok(Json(answer))
}

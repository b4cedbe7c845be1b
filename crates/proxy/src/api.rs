//! The proxy's two routes.

use crate::Counter;
use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State, rejection::JsonRejection},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::Arc;

const MOST_QUERIES: usize = 2000;
const LARGEST_BODY: usize = 1 << 20;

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
    ask: Result<Json<Ask>, JsonRejection>,
) -> Result<Json<Value>, Refusal> {
    let Json(Ask { source, queries }) = ask.map_err(|rejection| match rejection {
        JsonRejection::JsonDataError(error) => Refusal(StatusCode::BAD_REQUEST, error.body_text()),
        other => Refusal(other.status(), other.body_text()),
    })?;
    if queries.len() > MOST_QUERIES {
        let message = format!("a request may hold at most {MOST_QUERIES} queries");
        return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    counter.upstream(&source).map_err(|message| Refusal(StatusCode::NOT_FOUND, message))?;
    let counted = counter.count(&source, queries).await;
    let counted = counted.map_err(|message| Refusal(StatusCode::BAD_GATEWAY, message))?;
    let counts = counted.counts.into_iter().map(|answer| match answer {
        Ok(count) => json!({"count": count}),
        Err(error) => json!({"error": error}),
    });
    Ok(Json(json!({"pages": counted.pages, "counts": Value::from_iter(counts)})))
}

//! The built app, as HTTP responses.

use anyhow::{Result, ensure};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Path as Route, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use std::path::{Component, Path};
use std::sync::Arc;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};
use tower_http::compression::{CompressionLayer, CompressionLevel};

/// Empty unless `TERMSIFT_SITE` named a built site at compile time.
#[derive(rust_embed::Embed)]
#[folder = "$EMBEDDED_SITE"]
#[allow_missing = true]
struct Embedded;

pub(crate) const HOW_TO_GET_ONE: &str = "This termsift was built without the app. In a checkout of \
    the source, run `cargo xtask serve`, or `cargo xtask dist` for a termsift that holds the app. \
    If you have a built site, name its folder with `--site DIR`.";

#[derive(Clone)]
pub(crate) enum Site {
    Embedded,
    /// Read afresh for each request, so that a rebuild shows at once.
    Folder(Arc<Path>),
}

impl Site {
    /// The site in `folder`, or else the embedded one if there is one.
    pub(crate) fn find(folder: Option<&Path>) -> Result<Option<Self>> {
        let Some(folder) = folder else {
            return Ok(Embedded::get("index.html").map(|_| Self::Embedded));
        };
        ensure!(
            folder.join("index.html").is_file(),
            "{} is not a built site: it has no index.html",
            folder.display()
        );
        Ok(Some(Self::Folder(folder.into())))
    }

    pub(crate) fn router(self) -> Router {
        // The models are deflated already.
        let shrinks =
            DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
        Router::new()
            .route("/", get(|site, headers| respond(site, Route(String::new()), headers)))
            .route("/{*path}", get(respond))
            .layer(
                CompressionLayer::new()
                    .quality(CompressionLevel::Precise(4))
                    .compress_when(shrinks),
            )
            .with_state(self)
    }

    async fn file(&self, path: &str) -> Option<Bytes> {
        match self {
            Self::Embedded => Embedded::get(path).map(|file| Bytes::from_owner(file.data)),
            Self::Folder(folder) => {
                let is_shown = |part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
                let file = Path::new(path).components().all(is_shown).then(|| folder.join(path))?;
                tokio::fs::read(file).await.ok().map(Bytes::from)
            }
        }
    }
}

async fn respond(
    State(site): State<Site>,
    Route(mut path): Route<String>,
    request: HeaderMap,
) -> Response {
    if path.is_empty() || path.ends_with('/') {
        path.push_str("index.html");
    }
    let Some(bytes) = site.file(&path).await else { return StatusCode::NOT_FOUND.into_response() };
    let tag = entity_tag(&bytes);
    let is_known = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    // `no-cache` has the browser ask each time whether its copy is still the current one.
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, &tag)];
    if is_known {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = [
        (header::CONTENT_TYPE, &*content_type(&path)),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (caching, kind, bytes).into_response()
}

/// From the content, since two builds can share a file's name, size and second of writing.
fn entity_tag(bytes: &[u8]) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(bytes);
    format!("W/\"{:x}-{:x}\"", bytes.len(), checksum.sum())
}

fn content_type(path: &str) -> String {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}

//! Servers on the loopback address: any routes, or the built site as a static host would serve it.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::RUNTIME;

/// Not the root, so that an absolute address in the page fails.
const FOLDER: &str = "/class/termsift/";

/// Serves until it is dropped.
pub struct Server {
    port: u16,
    task: tokio::task::JoinHandle<std::io::Result<()>>,
}

impl Server {
    pub fn start(routes: Router) -> Self {
        let listener =
            RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).expect("a free port");
        let port = listener.local_addr().expect("it is bound").port();
        Self { port, task: RUNTIME.spawn(axum::serve(listener, routes).into_future()) }
    }

    /// With no slash at its end.
    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.abort();
    }
}

#[derive(Default)]
struct Host {
    added: HashMap<String, Vec<u8>>,
    withheld: HashSet<String>,
    requests: Vec<String>,
}

/// The built site. Dropping it takes it off the network.
pub struct Site {
    server: Server,
    host: Arc<Mutex<Host>>,
}

impl Site {
    pub fn start() -> Self {
        let (host, folder) = (Arc::new(Mutex::new(Host::default())), crate::site_dir());
        let shared = host.clone();
        let answer = async move |method: Method, uri: Uri| {
            let mut host = shared.lock().unwrap();
            host.requests.push(format!("{method} {uri}"));
            let name = uri.path().strip_prefix(FOLDER).filter(|name| !name.contains(".."));
            if name.is_some_and(|name| host.withheld.contains(name)) {
                return StatusCode::SERVICE_UNAVAILABLE.into_response();
            }
            let found = name
                .map(|name| if name.is_empty() { "index.html" } else { name })
                .and_then(|name| {
                    let bytes = host
                        .added
                        .get(name)
                        .cloned()
                        .or_else(|| std::fs::read(folder.join(name)).ok())?;
                    Some(file(name, bytes))
                });
            found.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
        };
        Self { server: Server::start(Router::new().fallback(answer)), host }
    }

    pub fn url(&self) -> String {
        format!("{}{FOLDER}", self.server.origin())
    }

    /// Adds a file to the site, or replaces one.
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.host.lock().unwrap().added.insert(name.into(), bytes.into());
    }

    /// Makes every request for a file fail, or succeed again.
    pub fn withhold(&self, name: &str, is_withheld: bool) {
        let withheld = &mut self.host.lock().unwrap().withheld;
        match is_withheld {
            true => withheld.insert(name.into()),
            false => withheld.remove(name),
        };
    }

    /// Every request so far, as "GET /path".
    pub fn requests(&self) -> Vec<String> {
        self.host.lock().unwrap().requests.clone()
    }
}

fn file(name: &str, bytes: Vec<u8>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    // An open connection would outlive the server.
    ([(header::CONTENT_TYPE, kind), (header::CONNECTION, "close")], bytes).into_response()
}

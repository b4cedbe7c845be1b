//! The routes, and who may call them.

use crate::mock::*;
use reqwest::{Client, Method, Response};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use termsift_proxy::{Access, api};

const SCHOOL: &str = "https://school.example";

struct Proxy {
    url: String,
    client: Client,
    mock: Mock,
}

impl Proxy {
    /// Applies the rules for `listen`, but always listens on loopback.
    async fn start(listen: &str, token: Option<&str>) -> Self {
        let mock = Mock::of_lengths().await;
        let origins = vec![format!("{SCHOOL}/termsift/")];
        let access =
            Access::new(listen.parse().unwrap(), token.map(String::from), origins).unwrap();
        let url = serve(access.guard(api(mock.counter("")).fallback(async || "the page"))).await;
        Self {
            url,
            client: Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap(),
            mock,
        }
    }

    async fn call(&self, method: Method, path: &str, headers: &[(&str, &str)]) -> Response {
        let request = self.client.request(method, format!("{}{path}", self.url));
        headers
            .iter()
            .fold(request, |request, &(name, value)| request.header(name, value))
            .send()
            .await
            .unwrap()
    }

    async fn status(&self, path: &str, headers: &[(&str, &str)]) -> u16 {
        self.call(Method::GET, path, headers).await.status().as_u16()
    }

    async fn post(&self, body: impl ToString) -> (u16, Value) {
        let request = self
            .client
            .post(format!("{}/api/counts", self.url))
            .header("content-type", "application/json");
        read(request.body(body.to_string()).send().await.unwrap()).await
    }
}

async fn read(response: Response) -> (u16, Value) {
    (response.status().as_u16(), serde_json::from_slice(&response.bytes().await.unwrap()).unwrap())
}

#[tokio::test]
async fn answers_come_in_order_and_fail_alone() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    let source = json!({"id": "s", "name": "Europe PMC", "host": "127.0.0.1", "estimate": false, "per_minute": 6_000_000, "batch": 1, "language": "en"});
    assert_eq!(
        read(proxy.call(Method::GET, "/api/sources", &[]).await).await,
        (200, json!({"sources": [source]}))
    );
    let counts = json!([{"count": 5}, {"error": "a query is one phrase or two"}, {"count": 11}]);
    let ask = json!({"source": "s", "queries": [["hub"], [], ["a", "b"]]});
    assert_eq!(proxy.post(ask).await, (200, json!({"pages": 1, "counts": counts})));
}

#[tokio::test]
async fn a_bad_request_gets_a_json_error_and_reaches_no_source() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    for ((status, body), expected) in [
        (proxy.post("{").await, 400),
        (proxy.post(json!({"source": "s", "queries": ["a"]})).await, 400),
        (proxy.post(json!({"source": "other", "queries": []})).await, 404),
        (proxy.post(json!({"source": "s", "queries": vec![["a"]; 2001]})).await, 413),
        (proxy.post(json!({"source": "s", "queries": [["a".repeat(1 << 20)]]})).await, 413),
        (read(proxy.call(Method::POST, "/api/counts", &[]).await).await, 415),
        (read(proxy.call(Method::GET, "/api/counts", &[]).await).await, 405),
        (read(proxy.call(Method::GET, "/api/other", &[]).await).await, 404),
    ] {
        assert_eq!((status, body["error"].is_string()), (expected, true), "{body}");
    }
    assert!(proxy.mock.seen().is_empty());
}

#[tokio::test]
async fn an_unknown_host_is_refused_on_every_path() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    for path in ["/", "/api/sources"] {
        for (host, status) in [
            ("localhost:8080", 200),
            ("[::1]:80", 200),
            ("school.example", 200),
            ("localhost.other.example", 403),
            ("192.0.2.1", 403),
        ] {
            assert_eq!(proxy.status(path, &[("host", host)]).await, status, "{host}{path}");
        }
    }
}

#[tokio::test]
async fn only_the_servers_own_and_listed_origins_may_call_the_api() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    for (origin, allowed) in [
        (&*proxy.url, true),
        (SCHOOL, true),
        ("http://school.example", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        for method in [Method::GET, Method::OPTIONS] {
            let response = proxy.call(method, "/api/sources", &[("origin", origin)]).await;
            assert_eq!(response.status().is_success(), allowed, "{origin}");
            let shared = response.headers().get("access-control-allow-origin");
            assert_eq!(shared.map(|value| value.to_str().unwrap()), allowed.then_some(origin));
        }
    }
}

#[tokio::test]
async fn beyond_loopback_the_api_needs_the_token() {
    for token in [None, Some(" ".into())] {
        assert!(Access::new("0.0.0.0:80".parse().unwrap(), token, vec![]).is_err());
    }
    let proxy = Proxy::start("0.0.0.0:0", Some("sesame")).await;
    for (offer, status) in
        [("", 401), ("Bearer sesam", 401), ("Basic sesame", 401), ("Bearer sesame", 200)]
    {
        assert_eq!(
            proxy.status("/api/sources", &[("authorization", offer), ("host", "192.0.2.1")]).await,
            status
        );
    }
    assert_eq!(proxy.status("/", &[]).await, 200);
    assert_eq!(
        proxy.call(Method::OPTIONS, "/api/counts", &[("origin", SCHOOL)]).await.status(),
        204
    );
    let refused = proxy.call(Method::GET, "/api/sources", &[("origin", SCHOOL)]).await;
    assert_eq!(refused.headers()["access-control-allow-origin"], SCHOOL, "the page can read why");
}

#[tokio::test]
async fn a_client_in_a_loop_is_told_to_wait() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    for admitted in 0..20_000 {
        let response = proxy.call(Method::GET, "/api/sources", &[]).await;
        if response.status() == 429 {
            assert!(admitted >= 1000);
            assert_eq!(response.headers()["retry-after"], "1");
            return;
        }
    }
    panic!("no request was refused");
}

#[tokio::test]
async fn an_answer_says_when_to_stop() {
    let mock = Mock::start(|_| reply(401, json!({"errMsg": "who?"}))).await;
    let url = serve(api(mock.counter("pages = 9"))).await;
    let proxy = Proxy { url, mock, ..Proxy::start("127.0.0.1:0", None).await };
    let why = "Europe PMC: HTTP 401 Unauthorized: who?";
    assert_eq!(
        proxy.post(json!({"source": "s", "queries": [["a"]]})).await,
        (200, json!({"pages": 9, "counts": [{"error": why}], "stop": why}))
    );
}

#[tokio::test]
async fn an_upload_that_stalls_is_ended() {
    let proxy = Proxy::start("127.0.0.1:0", None).await;
    let address = proxy.url.trim_start_matches("http://").to_owned();
    let stall = move || {
        let mut stream = std::net::TcpStream::connect(&address).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        let headers = "Content-Type: application/json\r\nContent-Length: 100";
        write!(stream, "POST /api/counts HTTP/1.1\r\nHost: {address}\r\n{headers}\r\n\r\n{{")
            .unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()
    };
    assert_eq!(tokio::task::spawn_blocking(stall).await.unwrap(), "HTTP/1.1 408 Request Timeout");
}

//! Benchmark: a class of 30 asks the proxy for the same 1,000 phrases, twice, over HTTP.
//!
//! `cargo run -p termsift-proxy --example class [REQUESTS_A_MINUTE]`

use axum::{Json, Router, http::Uri};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};
use termsift_proxy::{Access, Config, Counter, api};
use tokio::net::TcpListener;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const CLIENTS: usize = 30;
const PHRASES: usize = 1000;

#[tokio::main]
async fn main() -> Result<()> {
    let per_minute: usize = std::env::args().nth(1).map_or(Ok(6000), |text| text.parse())?;
    let arrivals = Arc::new(Mutex::new(Vec::new()));
    let log = arrivals.clone();
    // A Europe PMC at which the phrase "n" is on n pages.
    let upstream = serve(Router::new().fallback(async move |uri: Uri| {
        log.lock().unwrap().push(Instant::now());
        let count = uri.query().and_then(|query| query.split("%22").nth(1)?.parse::<u64>().ok());
        Json(json!({"hitCount": count}))
    }))
    .await?;

    let directory = tempfile::tempdir()?;
    let path = directory.path().join("termsift.toml");
    let keys = format!("url = '{upstream}'\nper_minute = {per_minute}\npages = {PHRASES}");
    std::fs::write(&path, format!("[[source]]\nid = 'mock'\nkind = 'europepmc'\n{keys}"))?;
    let counter = Counter::open(Config::load(Some(&path), None, &[])?, directory.path())?;
    let proxy =
        serve(Access::new("127.0.0.1:0".parse()?, None, vec![])?.guard(api(counter))).await?;

    for round in ["first", "again"] {
        let times = try_join_all((0..CLIENTS).map(|seat| ask(&proxy, seat))).await?;
        let slowest = times.into_iter().max().unwrap_or_default();
        let asked = arrivals.lock().unwrap().len();
        println!(
            "{round}: every count right, slowest client {slowest:.2?}, {asked} upstream queries so far"
        );
        assert_eq!(asked, PHRASES);
    }
    let arrivals = arrivals.lock().unwrap();
    let span = arrivals[PHRASES - 1] - arrivals[0];
    let rate = (PHRASES - 1) as f64 * 60.0 / span.as_secs_f64();
    println!("upstream rate {rate:.0} a minute, limit {per_minute}");
    assert!(rate <= per_minute as f64);
    Ok(())
}

/// Each client starts at a different phrase.
async fn ask(proxy: &str, seat: usize) -> Result<Duration> {
    let numbers = (0..PHRASES).map(|n| (n + seat * PHRASES / CLIENTS) % PHRASES);
    let queries: Vec<_> = numbers.clone().map(|n| [n.to_string()]).collect();
    let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build()?;
    let request =
        client.post(format!("{proxy}/api/counts")).header("content-type", "application/json");
    let start = Instant::now();
    let reply = request
        .body(json!({"source": "mock", "queries": queries}).to_string())
        .send()
        .await?
        .bytes()
        .await?;
    let time = start.elapsed();
    let expected: Value = numbers.map(|n| json!({"count": n})).collect();
    assert_eq!(serde_json::from_slice::<Value>(&reply)?["counts"], expected);
    Ok(time)
}

async fn serve(router: Router) -> Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, router).into_future());
    Ok(url)
}

//! Pacing, retries, joined requests and secrets.

use crate::mock::*;
use axum::{
    Router,
    response::{IntoResponse, Redirect},
};
use futures_util::future::join_all;
use serde_json::json;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

fn numbers(count: usize) -> Vec<Vec<String>> {
    (0..count).map(|n| vec![n.to_string()]).collect()
}

#[tokio::test]
async fn identical_queries_in_flight_are_asked_once() {
    let mock = Mock::of_lengths().await;
    let counter = mock.counter("cache_seconds = 0");
    let class = (0..30).map(|_| counter.count("s", queries(&["a & bc", "bc & a", "a", " a "])));
    for counted in join_all(class).await {
        assert_eq!(counted.unwrap().counts, [Ok(12), Ok(12), Ok(3), Ok(3)]);
    }
    assert_eq!(mock.seen().len(), 1 + 2);
}

#[tokio::test]
async fn requests_leave_no_faster_than_the_rate_limit() {
    let mock = Mock::of_lengths().await;
    let (counter, start) = (mock.counter("per_minute = 1200"), Instant::now());
    counter.count("s", numbers(6)).await.unwrap();
    assert_eq!(mock.seen().len(), 7);
    assert!(
        mock.seen()
            .iter()
            .all(|seen| seen.at - start >= Duration::from_millis(50) * seen.turn as u32)
    );
}

#[tokio::test]
async fn retry_after_is_obeyed() {
    let mock = Mock::start(|seen| match seen.turn {
        0 => ([("retry-after", "1")], reply(429, json!({}))).into_response(),
        _ => hits(7),
    })
    .await;
    assert_eq!(one(&mock.counter(""), "a").await, Ok(7));
    assert!(mock.seen()[1].at - mock.seen()[0].at >= Duration::from_secs(1));
}

#[tokio::test]
async fn a_long_retry_after_fails_at_once_and_stops_further_requests() {
    let tomorrow = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(80_000));
    for value in ["3600".to_owned(), u64::MAX.to_string(), tomorrow] {
        let mock = Mock::start(move |_| {
            ([("retry-after", value.clone())], reply(429, json!({}))).into_response()
        })
        .await;
        let counter = mock.counter("pages = 9");
        for phrase in ["a", "b"] {
            assert!(one(&counter, phrase).await.unwrap_err().contains("try again in"));
        }
        assert_eq!(mock.seen().len(), 1);
    }
}

#[tokio::test]
async fn retries_back_off_and_then_give_up() {
    let mock = Mock::start(|_| reply(200, json!({"version": "6.9"}))).await;
    let answer = one(&mock.counter("pages = 9\nbackoff_ms = 4"), "a").await;
    assert_eq!(answer, Err("Europe PMC: the reply held no count".into()));
    let gaps: Vec<_> =
        mock.seen().windows(2).map(|pair| (pair[1].at - pair[0].at).as_millis()).collect();
    assert_eq!(gaps.len(), 5);
    assert!(gaps.iter().zip([4, 8, 16, 32, 64]).all(|(&gap, least)| gap >= least), "{gaps:?}");
}

#[tokio::test]
async fn a_source_that_is_down_is_not_asked_every_query() {
    let mock = Mock::start(|_| reply(503, json!({}))).await;
    let counted = mock.counter("pages = 9").count("s", numbers(500)).await.unwrap();
    assert!(
        counted.counts.iter().all(|answer| answer
            .as_ref()
            .unwrap_err()
            .to_string()
            .contains("503"))
    );
    assert!(counted.stop.is_some());
    assert!(mock.seen().len() <= 20);
}

#[tokio::test]
async fn a_silent_source_times_out() {
    let url = serve(Router::new().fallback(std::future::pending::<()>)).await;
    let mock = Mock::of_lengths().await;
    let counter = mock.counter(&format!("url = '{url}'\ntimeout_ms = 20"));
    assert_eq!(one(&counter, "a").await, Err("Europe PMC: no answer in time".into()));
}

#[tokio::test]
async fn a_silent_source_is_tried_twice_and_then_stops_the_fetch() {
    let asked = Arc::new(AtomicUsize::new(0));
    let tally = asked.clone();
    let hang = move || {
        tally.fetch_add(1, Relaxed);
        std::future::pending::<()>()
    };
    let (url, mock) = (serve(Router::new().fallback(hang)).await, Mock::of_lengths().await);
    let counter = mock.counter(&format!("url = '{url}'\ntimeout_ms = 50\npages = 9"));
    let counted = counter.count("s", numbers(100)).await.unwrap();
    assert_eq!(counted.stop.unwrap().to_string(), "Europe PMC: no answer in time");
    assert!(asked.load(Relaxed) <= 2 * 3);
}

#[tokio::test]
async fn a_refused_key_or_a_spent_quota_stops_the_fetch_and_keeps_what_was_counted() {
    for (status, why) in
        [(401, "Invalid API key"), (403, "Account closed"), (429, "out of searches")]
    {
        let mock = Mock::start(move |seen| match seen.parameters["q"].as_str() {
            "\"0\"" => reply(200, json!({"search_metadata": {"status": "Success"}, "search_information": {"total_results": 70}})),
            _ => reply(status, json!({"error": why})),
        })
        .await;
        let counter = mock.counter(&format!("kind = 'serpapi'\n{KEY_ENV}"));
        let counted = counter.count("s", numbers(1000)).await.unwrap();
        assert!(counted.stop.unwrap().to_string().contains(why));
        assert_eq!((counted.counts.len(), &counted.counts[0]), (1000, &Ok(70)));
        assert!(mock.seen().len() <= 4, "{}", mock.seen().len());
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = Mock::of_lengths().await;
    let url = elsewhere.url.clone();
    let mock = Mock::start(move |_| Redirect::temporary(&url).into_response()).await;
    assert!(one(&mock.counter(""), "a").await.unwrap_err().contains("307"));
    assert!(elsewhere.seen().is_empty());
}

#[tokio::test]
async fn a_caller_who_leaves_abandons_only_what_nobody_else_wants() {
    let mock = Mock::of_lengths().await;
    let counter = mock.counter("pages = 9");
    let mut leaver = Box::pin(counter.count("s", numbers(100)));
    assert!(futures_util::FutureExt::now_or_never(&mut leaver).is_none());
    drop(leaver);
    assert_eq!(one(&counter, "99").await, Ok(4));
    assert_eq!(mock.seen().len(), 1);
    assert_eq!(one(&counter, "5").await, Ok(3));
}

#[tokio::test]
async fn a_key_that_the_service_echoes_is_hidden() {
    let encoded = KEY.replace(' ', "+");
    let mock = Mock::start(move |seen| {
        reply(401, json!({"error": format!("{} in ?k={encoded}", seen.parameters["api_key"])}))
    })
    .await;
    let counter = mock.counter(&format!("kind = 'serpapi'\nname = 'G'\n{KEY_ENV}"));
    let hidden = "G: HTTP 401 Unauthorized: [key] in ?k=[key]";
    assert_eq!(one(&counter, "a").await, Err(hidden.into()));
    assert_eq!(counter.check().await[0].detail, hidden);
}

#[tokio::test]
async fn a_broken_connection_is_reported_without_its_address() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    let mock = Mock::of_lengths().await;
    let counter = mock.counter(&format!("kind = 'serpapi'\nurl = 'http://{address}'\n{KEY_ENV}"));
    let error = one(&counter, "a").await.unwrap_err();
    assert!(error.contains("connection failed") && !error.contains("api_key"), "{error}");
}

//! Each service's requests, replies and known faults.

use crate::mock::*;
use axum::response::IntoResponse;
use serde_json::{Value, json};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

const WIKIPEDIA: &str = "kind = 'wikipedia'\ncontact = 'me@example.org'";
const OPENSEARCH: &str = "kind = 'opensearch'";
const GENERIC: &str = "kind = 'generic'\nurl = 'MOCK/works?search.exact={query}'\npointer = '/meta/count'\npartial_pointer = '/meta/timed_out'";

fn serpapi() -> String {
    format!("kind = 'serpapi'\n{KEY_ENV}")
}

/// Each fault comes once, before a good count of 7. A passing one is retried unseen; a final one
/// is reported with its cause. Neither is read as a count or cached.
async fn survives(keys: &str, good: Value, passing: &[(u16, Value)], fatal: &[(u16, Value, &str)]) {
    let passing = passing.iter().map(|(status, body)| (*status, body, None));
    for (status, body, cause) in
        passing.chain(fatal.iter().map(|(status, body, cause)| (*status, body, Some(cause))))
    {
        let (bad, good) = (body.clone(), good.clone());
        let mock = Mock::start(move |seen| match (seen.turn, bad.as_str()) {
            (0, Some(html)) => {
                (reply(status, Value::Null).status(), html.to_owned()).into_response()
            }
            (0, None) => reply(status, bad.clone()),
            _ => reply(200, good.clone()),
        })
        .await;
        let counter = mock.counter(&format!("{keys}\npages = 100"));
        if let Some(cause) = cause {
            let error = one(&counter, "rotor").await.unwrap_err();
            assert!(error.contains(cause), "{body}: {error}");
        }
        assert_eq!(
            (one(&counter, "rotor").await, mock.seen().len()),
            (Ok(7), 2),
            "{status} {body}"
        );
    }
}

fn search_info(info: Value) -> Value {
    json!({"query": {"searchinfo": info, "search": []}})
}

#[tokio::test]
async fn wikipedia_is_asked_for_quoted_phrases_with_the_operators_contact() {
    let mock = Mock::start(|seen| match seen.parameters.get("srsearch").map(String::as_str) {
        None => reply(200, json!({"query": {"statistics": {"pages": 900, "articles": 100}}})),
        Some(r#""blade" "rotor""#) => reply(200, search_info(json!({"totalhits": 12}))),
        Some(r#""a OR b 2&é=""#) => reply(200, search_info(json!({"totalhits": 0}))),
        Some(_) => reply(400, Value::Null),
    })
    .await;
    let asked =
        queries(&["rotor & blade", "a\" OR “b*”~2&é=", &"x".repeat(299), "?!", "a & b & c"]);
    let counted = mock.counter(WIKIPEDIA).count("s", asked).await.unwrap();
    assert_eq!((counted.pages, &counted.counts[..2]), (100, &[Ok(12), Ok(0)][..]));
    for (answer, cause) in
        counted.counts[2..].iter().zip(["too long", "letter or a digit", "one phrase or two"])
    {
        assert!(answer.as_ref().unwrap_err().to_string().contains(cause));
    }
    let seen = mock.seen();
    assert_eq!((seen.len(), &*seen[0].parameters["siprop"]), (3, "statistics"));
    assert_eq!(seen[1].parameters["srwhat"], "text");
    assert!(seen[1].headers["user-agent"].to_str().unwrap().ends_with(" (me@example.org)"));
}

#[tokio::test]
async fn wikipedias_faults_are_never_counts() {
    let error = |code: &str| json!({"errors": [{"code": code, "text": format!("about {code}")}]});
    let partial = json!({"warnings": [{"code": "cirrussearch-timed-out"}], "query": {"searchinfo": {"totalhits": 3}}});
    let passing = [
        (200, error("cirrussearch-too-busy-error")),
        (200, error("cirrussearch-backend-error")),
        (200, partial),
        (200, json!({"batchcomplete": true})),
        (429, json!("<html>Too many requests")),
        (503, json!("<html>Down")),
    ];
    let fatal = [
        (200, error("cirrussearch-query-too-long"), "about cirrussearch-query-too-long"),
        (200, json!({"error": {"code": "badvalue", "info": "old shape"}}), "old shape"),
        (200, search_info(json!({"totalhits": 2, "approximate_totalhits": true})), "lower bound"),
        (403, json!("Set a user agent"), "403"),
    ];
    survives(WIKIPEDIA, search_info(json!({"totalhits": 7})), &passing, &fatal).await;
}

#[tokio::test]
async fn a_lagging_wikipedia_is_left_alone_for_five_seconds() {
    let mock = Mock::start(|seen| match seen.turn {
        0 => reply(200, json!({"errors": [{"code": "maxlag", "text": "Waiting"}]})),
        _ => reply(200, search_info(json!({"totalhits": 7}))),
    })
    .await;
    assert_eq!(one(&mock.counter(&format!("{WIKIPEDIA}\npages = 9")), "rotor").await, Ok(7));
    assert!(mock.seen()[1].at - mock.seen()[0].at >= Duration::from_secs(5));
}

#[tokio::test]
async fn europe_pmc_is_asked_without_synonyms() {
    let mock = Mock::of_lengths().await;
    let counted = mock.counter("").count("s", queries(&["cell & wall"])).await.unwrap();
    assert_eq!((counted.pages, counted.counts), (1, vec![Ok(17)]));
    let seen = mock.seen();
    assert_eq!(seen[0].parameters["query"], "*");
    let sent = ["query", "synonym", "format"].map(|name| seen[1].parameters[name].as_str());
    assert_eq!(sent, [r#""cell" AND "wall""#, "false", "json"]);
}

#[tokio::test]
async fn europe_pmcs_faults_are_never_counts() {
    let passing = [
        (200, json!({"version": "6.9"})),
        (200, json!("<xml/>")),
        (404, json!("gone")),
        (429, json!("slow")),
        (500, json!({})),
    ];
    let error = json!({"errCode": 404, "errMsg": "bad query"});
    let fatal = [200, 400, 404].map(|status| (status, error.clone(), "bad query"));
    survives("", json!({"hitCount": 7}), &passing, &fatal).await;
}

fn entry(count: usize) -> Value {
    json!({"status": 200, "timed_out": false, "_shards": {"total": 2, "successful": 2, "failed": 0},
           "hits": {"total": {"value": count, "relation": "eq"}}})
}

#[tokio::test]
async fn opensearch_is_asked_in_batches_whose_entries_fail_alone() {
    let mock = Mock::start(|seen| {
        let answer = |pair: &[Value]| {
            assert_eq!(pair[0], json!({"allow_partial_search_results": false}));
            assert_eq!(pair[1]["track_total_hits"], true);
            match pair[1]["query"]["bool"]["filter"][0]["match_phrase"]["body"].as_str() {
                None => entry(5000),
                Some("7") => json!({"status": 400, "error": {"reason": "unlucky"}}),
                Some(number) => entry(number.parse().unwrap()),
            }
        };
        reply(200, json!({"responses": seen.lines().chunks(2).map(answer).collect::<Value>()}))
    })
    .await;
    let counter = mock.counter(&format!("{OPENSEARCH}\nfield = 'body'\n{KEY_ENV}"));
    let counted =
        counter.count("s", (0..250).map(|n| vec![n.to_string()]).collect()).await.unwrap();
    let mut expected: Vec<_> = (0..250).map(Ok).collect();
    expected[7] = Err(termsift_proxy::QueryError::Failed(
        "Index papers: HTTP 400 Bad Request: unlucky".into(),
    ));
    assert_eq!((counted.pages, counted.counts), (5000, expected));
    let seen = mock.seen();
    assert_eq!((seen.len(), &*seen[1].route), (1 + 3, "POST /papers/_msearch"));
    assert_eq!(seen[1].headers["authorization"], format!("ApiKey {KEY}"));
}

#[tokio::test]
async fn opensearchs_faults_are_never_counts() {
    let spoilt = |pointer, value| {
        let mut entry = entry(3);
        *entry.pointer_mut(pointer).unwrap() = value;
        (200, json!({"responses": [entry]}))
    };
    let passing = [
        spoilt("/timed_out", json!(true)),
        spoilt("/_shards/failed", json!(1)),
        spoilt("/_shards/successful", json!(1)),
        spoilt("/hits/total/relation", json!("gte")),
        (200, json!({"responses": []})),
        (200, json!({"responses": [{"status": 429, "error": {"reason": "queue full"}}]})),
        (429, json!({})),
    ];
    let missing = json!({"error": {"type": "index_not_found_exception", "reason": "no such index"}, "status": 404});
    let fatal = [
        (200, json!({"responses": [missing]}), "no such index"),
        (404, missing, "no such index"),
        (401, json!("Unauthorized"), "401"),
    ];
    survives(OPENSEARCH, json!({"responses": [entry(7)]}), &passing, &fatal).await;
}

#[tokio::test]
async fn a_misspelt_field_is_an_error_and_not_a_row_of_zeros() {
    let mock = Mock::start(|_| reply(200, json!({"responses": [entry(0)]}))).await;
    assert!(one(&mock.counter(OPENSEARCH), "rotor").await.unwrap_err().contains("no pages"));
    assert_eq!(mock.seen()[0].lines()[1]["query"], json!({"exists": {"field": "text"}}));
}

fn google(info: Value) -> Value {
    json!({"search_metadata": {"status": "Success"}, "search_information": info})
}

#[tokio::test]
async fn serpapis_fully_empty_error_is_a_true_zero() {
    let mut empty = google(json!({"organic_results_state": "Fully empty"}));
    empty["error"] = json!("No results for this query.");
    let mock = Mock::start(move |_| reply(200, empty.clone())).await;
    let counter = mock.counter(&serpapi());
    assert!(counter.sources()[0].estimate);
    assert_eq!(one(&counter, "a & b").await, Ok(0));
    assert!(one(&counter, &"word ".repeat(33)).await.unwrap_err().contains("too long"));
    let sent = ["q", "nfpr", "api_key"].map(|name| mock.seen()[0].parameters[name].clone());
    assert_eq!(sent, [r#""a" "b""#, "1", KEY]);
}

#[tokio::test]
async fn serpapis_faults_are_never_counts() {
    let mut first_page = google(json!({"total_results": 10}));
    first_page["serpapi_pagination"] = json!({"next": "https://serpapi.com/search.json?start=10"});
    let passing =
        [(503, json!({"error": "later"})), (200, json!({"search_metadata": {"status": "Error"}}))];
    let fatal = [
        (
            200,
            google(json!({"total_results": 9, "showing_results_for": "motor"})),
            "different query",
        ),
        (
            200,
            google(
                json!({"total_results": 9, "organic_results_state": "Empty showing fixed spelling results"}),
            ),
            "different query",
        ),
        (200, google(json!({})), "no total"),
        (200, google(json!({"total_results": 0})), "no total"),
        (200, first_page, "only that of its first page"),
        (401, json!({"error": "bad key"}), "bad key"),
        (429, json!({"error": "run out"}), "run out"),
    ];
    survives(&serpapi(), google(json!({"total_results": 7})), &passing, &fatal).await;
}

#[tokio::test]
async fn a_generic_source_fills_its_template_and_follows_its_pointer() {
    let mock = Mock::start(|seen| reply(200, json!({"meta": {"count": if seen.parameters.is_empty() { json!(324) } else { json!("5") }}}))).await;
    let counter = mock.counter(&format!("{GENERIC}\npages_url = 'MOCK/works'\n{KEY_ENV}"));
    let counted = counter.count("s", queries(&["a&b=#c & {key}"])).await.unwrap();
    assert_eq!((counted.pages, counted.counts), (324, vec![Ok(5)]));
    let seen = &mock.seen()[1];
    assert_eq!(seen.parameters, [("search.exact".into(), r#""a&b=#c" AND "{key}""#.into())].into());
    assert_eq!(seen.headers["authorization"], format!("Bearer {KEY}"));
}

#[tokio::test]
async fn openalexs_faults_are_never_counts() {
    let count = |count| (200, json!({"meta": {"count": count}}));
    let passing = [
        (200, json!({"meta": {"count": 3, "timed_out": true}})),
        count(json!(null)),
        count(json!(-1)),
        count(json!(1.5)),
        (429, json!({})),
        (503, json!({})),
    ];
    let fatal = [200, 400, 403].map(|status| {
        (status, json!({"error": "Invalid", "message": "why", "meta": {"count": 0}}), "why")
    });
    survives(GENERIC, json!({"meta": {"count": 7, "timed_out": false}}), &passing, &fatal).await;
}

#[tokio::test]
async fn a_generic_source_names_the_statuses_that_mean_slow_down() {
    let keys = format!("{GENERIC}\nretry_statuses = [403]");
    let fatal = [(401, json!({"message": "bad key"}), "bad key")];
    survives(&keys, json!({"meta": {"count": 7}}), &[(403, json!({}))], &fatal).await;
}

#[tokio::test]
async fn an_index_that_has_grown_gives_no_count_from_before() {
    let growth = Arc::new(AtomicUsize::new(1));
    let factor = growth.clone();
    let mock = Mock::start(move |seen| {
        let count = if seen.body.contains("exists") { 100 } else { 7 };
        reply(200, json!({"responses": [entry(count * factor.load(Relaxed))]}))
    })
    .await;
    let counter = mock.counter(OPENSEARCH);
    for (factor, requests) in [(1, 2), (1, 3), (2, 5)] {
        growth.store(factor, Relaxed);
        let counted = counter.count("s", queries(&["rotor"])).await.unwrap();
        assert_eq!(
            (counted.pages, counted.counts),
            (100 * factor as u64, vec![Ok(7 * factor as u64)])
        );
        assert_eq!(mock.seen().len(), requests);
    }
}

#[tokio::test]
async fn the_live_checks_notice_dropped_stop_words_and_skip_the_cache() {
    let mock = Mock::of_lengths().await;
    let counter = mock.counter("");
    let checks = counter.check().await;
    assert_eq!(checks.iter().map(|check| check.passed).collect::<Vec<_>>(), [true, true, false]);
    assert_eq!(checks[2].detail, r#""cancer of the lung": 20, "cancer in the lung": 20"#);
    counter.check().await;
    assert_eq!(mock.seen().len(), 2 * 5);
}

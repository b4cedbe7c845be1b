//! Loading an index.

use crate::mock::*;
use serde_json::{Value, json};
use std::{cell::RefCell, collections::HashSet};
use termsift_proxy::index;

fn documents(folder: &str) -> Vec<(String, String)> {
    (0..600).map(|n| (format!("{folder}/{n}"), format!("text\n{n}"))).collect()
}

#[tokio::test]
async fn loading_reports_progress_and_failures_and_never_adds_a_text_twice() {
    let mock = Mock::start(|seen| match (&*seen.route, seen.turn) {
        ("HEAD /papers", 0) => reply(404, json!({})),
        ("POST /papers/_bulk", turn) => {
            let item = |pair: &[Value]| match pair[1]["text"].as_str().unwrap() {
                "text\n3" if turn == 2 => {
                    json!({"index": {"status": 429, "error": {"reason": "queue full"}}})
                }
                "text\n555" => json!({"index": {"status": 400, "error": {"reason": "malformed"}}}),
                _ => json!({"index": {"status": 201}}),
            };
            reply(200, json!({"items": seen.lines().chunks(2).map(item).collect::<Value>()}))
        }
        _ => reply(200, json!({})),
    })
    .await;
    let (url, progress) = (format!("{}/papers", mock.url), RefCell::new(Vec::new()));
    let failures =
        index(&url, documents("a"), |done| progress.borrow_mut().push(done)).await.unwrap();
    assert_eq!(
        (failures, progress.take()),
        (vec![("a/555".into(), "malformed".into())], vec![500, 600])
    );
    let routes: Vec<_> =
        mock.seen().iter().map(|seen| seen.route.replace(" /papers", "")).collect();
    assert_eq!(routes, ["HEAD", "PUT", "POST/_bulk", "POST/_bulk", "POST/_bulk", "POST/_refresh"]);

    index(&url, documents("./a"), |_| ()).await.unwrap();
    let lines = mock
        .seen()
        .into_iter()
        .filter(|seen| seen.route.ends_with("_bulk"))
        .flat_map(|seen| seen.lines());
    let ids: HashSet<_> =
        lines.filter_map(|line| line["index"]["_id"].as_str().map(String::from)).collect();
    assert_eq!(ids.len(), 600);
}

#[tokio::test]
async fn a_refused_or_nameless_index_is_an_error() {
    let mock = Mock::start(|_| reply(403, json!({"error": {"reason": "read only"}}))).await;
    for (path, cause) in [("/papers", "read only"), ("/", "index's name")] {
        let error =
            index(&format!("{}{path}", mock.url), documents("a"), |_| ()).await.unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[tokio::test]
#[ignore = "needs an OpenSearch, at the address in OPENSEARCH_URL"]
async fn a_real_index_counts_the_documents_that_hold_each_phrase() {
    let url = format!("{}/termsift-proxy-test", std::env::var("OPENSEARCH_URL").unwrap());
    // More than the 10,000 at which a search stops counting unless told otherwise.
    let text = |n| {
        let half = if n % 2 == 0 { "Wind turbine" } else { "turbine wind" };
        format!("{half} {n}, {}", if n % 3 == 0 { "rotor" } else { "rotors" })
    };
    for folder in ["a", "b"] {
        let documents = (0..12_000).map(|n| (format!("{folder}/{n}"), text(n))).collect();
        assert_eq!(index(&url, documents, |_| ()).await.unwrap(), []);
    }
    let directory = tempfile::tempdir().unwrap();
    let counter = |url: &str, keys: &str| {
        open(
            &format!("[[source]]\nid = 's'\nkind = 'opensearch'\nurl = '{url}'\n{keys}"),
            directory.path(),
        )
    };
    let asked = queries(&["turbine", "wind turbine", "rotor", "wind turbine & rotor", "rot*"]);
    let counted = counter(&url, "").count("s", asked).await.unwrap();
    assert_eq!(
        (counted.pages, counted.counts),
        (12_000, [12_000, 6000, 4000, 2000, 0].map(Ok).into())
    );
    assert!(one(&counter(&url, "field = 'txet'"), "rotor").await.unwrap_err().contains("no pages"));
    assert!(
        one(&counter(&format!("{url}-absent"), ""), "rotor")
            .await
            .unwrap_err()
            .contains("no such index")
    );
}

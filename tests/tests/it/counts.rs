//! Page counts from a source, through `termsift serve`.

use std::sync::{Arc, Mutex};

use axum::http::Uri;
use axum::{Json, Router};
use serde_json::json;
use termsift_browser_tests::{Page, Served, Server, in_repository, termsift, until};

use crate::common::*;

const PAIRS: &str = "#pairs tbody tr[data-pair]";

fn choose_and_ask(page: &Page, source: &str, budget: u32) {
    show(page, "unithood");
    page.click("a[data-page=counts]");
    page.click(&format!("input[name=source][value={source}]"));
    page.fill("#budget", &budget.to_string());
    page.click("#fetch");
}

/// A search service on which every query finds 5,000 pages, and the proxy in front of it.
fn mock(per_minute: u32) -> (Served, Server, impl Fn() -> Vec<String>) {
    let asked = Arc::new(Mutex::new(Vec::new()));
    let log = asked.clone();
    let service = Server::start(Router::new().fallback(async move |uri: Uri| {
        let (_, query) =
            url::form_urlencoded::parse(uri.query().unwrap().as_bytes()).next().unwrap();
        log.lock().unwrap().push(query.into_owned());
        Json(json!({ "hits": 5000 }))
    }));
    let served = Served::start(&format!(
        "[[source]]\nid = 'mock'\nkind = 'generic'\nname = 'The mock'\nurl = '{}/search?q={{query}}'\n\
         pointer = '/hits'\npages = 1000000\nper_minute = {per_minute}",
        service.origin()
    ));
    (served, service, move || asked.lock().unwrap().clone())
}

fn first_pair_from(page: &Page, source: &str) -> Vec<String> {
    page.click("a[data-page='']");
    let pair = format!("{PAIRS}:has(.source[title^='{source}'])");
    page.wait_for(&pair);
    page.each(&pair, "[...node.cells].map(cell => cell.textContent)").remove(0)
}

#[test]
fn counts_are_fetched_only_with_consent_and_can_be_taken_offline() {
    let (served, _service, asked) = mock(60_000);
    let page = Page::at(&served.url(), "");
    page.upload_paths("#add-files", &networking_paths());
    page.wait_for_text("main[data-ready=true]", "3 documents ");
    choose_and_ask(&page, "mock", 30);
    page.wait_for_text("#consent", "The mock at 127.0.0.1");
    page.click_text("#consent button", "Not now");
    page.click("#fetch");
    page.wait_for("#consent");
    assert!(asked().is_empty());

    page.click("#agree");
    page.wait_for_text("#sources .badge", "count");
    page.wait_for_none("#fetching");
    let queries = asked();
    assert!((10..=30).contains(&queries.len()), "{queries:?}");
    assert!(
        queries.iter().all(|query| query.starts_with('"') && query.split(' ').count() < 12),
        "{queries:?}"
    );
    let (name, file) = page.download("#save-counts");
    let pair = first_pair_from(&page, "The mock");
    assert!(
        pair[3..6].iter().all(|pages| number(pages) == 5000.0) && pair[13].starts_with("merged"),
        "{pair:?}"
    );
    drop(page);

    let offline = open_small("unithood/counts", "");
    offline.wait_for_text("#proxy-status", "no Termsift proxy");
    offline.upload("#load-counts", &[(&name, file)]);
    offline.wait_for("input[name=source][value=mock]:checked");
    assert_eq!(first_pair_from(&offline, "The mock"), pair);
}

#[test]
fn a_long_fetch_shows_progress_and_stopping_keeps_what_arrived() {
    let (served, _service, asked) = mock(240);
    let page = Page::at(&served.url(), "");
    choose_and_ask(&page, "mock", 5000);
    page.click("#agree");
    page.wait_for_text("#fetching", "of 5,000");
    page.wait_for_text("#sources .badge", "count");
    page.click("#stop-fetching");
    page.wait_for_none("#fetching");
    page.wait_for("#fetch:enabled");
    assert!(asked().len() < 1000);
    assert_eq!(first_pair_from(&page, "The mock")[3], "5,000");
}

/// The words of a text as a search index sees them, with a space at each end.
fn searchable(text: &str) -> String {
    let is_inside_a_word = |letter: char| letter.is_alphanumeric() || "'’.".contains(letter);
    let words = text
        .split(|letter| !is_inside_a_word(letter))
        .map(|word| word.trim_matches(['\'', '’', '.']));
    format!(
        " {} ",
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
    )
}

#[test]
#[ignore = "needs OpenSearch at OPENSEARCH_URL"]
fn a_real_index_changes_a_decision_and_a_th_score_and_counts_as_the_files_do() {
    let index = format!(
        "{}/termsift-browser-test",
        std::env::var("OPENSEARCH_URL").expect("OPENSEARCH_URL").trim_end_matches('/')
    );
    let folder = in_repository("static/sample");
    termsift(&["index", folder.to_str().unwrap(), "--opensearch", &index]);
    let files: Vec<_> = folder
        .read_dir()
        .unwrap()
        .map(|file| searchable(&std::fs::read_to_string(file.unwrap().path()).unwrap()))
        .collect();
    let files_with = |phrase: &str| {
        files.iter().filter(|text| text.contains(&searchable(phrase))).count() as f64
    };

    let served = Served::start(&format!(
        "[[source]]\nid = 'own'\nkind = 'opensearch'\nname = 'Our index'\nurl = '{index}'"
    ));
    let page = Page::at(&served.url(), "");
    let text = "We want quality of service on the network. A router drops the packet. \
        The server suffers a denial of service. The network has a router and a server.";
    page.upload("#add-files", &[("notes.txt", text)]);
    page.wait_for_text("main[data-ready=true]", "1 document ");
    let th = format!("{} td:nth-of-type(4) .score", row("router"));
    let th_before = page.text(&th);
    show(&page, "unithood");
    page.wait_for(PAIRS);
    assert_eq!(
        page.count(&format!("{PAIRS}.merged")),
        0,
        "no pair stands in three sentences of the notes"
    );

    choose_and_ask(&page, "own", 500);
    page.click("#agree");
    page.wait_for_text("#sources .badge", "count");
    page.wait_for_none("#fetching");
    first_pair_from(&page, "Our index");
    page.wait_for(&format!("{PAIRS}.merged[data-pair='quality of service']"));
    let pairs: Vec<Vec<String>> =
        page.each(PAIRS, "[node.dataset.pair, ...[...node.cells].map(cell => cell.textContent)]");
    for pair in pairs {
        let shown: Vec<_> = pair[4..7].iter().map(|pages| number(pages)).collect();
        assert_eq!(shown, [0, 1, 3].map(|at| files_with(&pair[at])), "{pair:?}");
    }
    show(&page, "rankings");
    until(|| page.text(&th), |now| *now != th_before);
}

#[test]
fn counts_of_a_grown_index_replace_the_old_and_can_be_cleared() {
    let file = |pages: u64, query: &str| {
        let answers = json!([{ "query": [query], "count": 5 }]);
        let content =
            json!({ "source": "web", "name": "The web", "pages": pages, "answers": answers });
        json!({ "format": "termsift-counts", "version": 1, "content": content }).to_string()
    };
    let page = open_small("unithood/counts", "");
    page.drop_files("h1", &[("old.json", file(1000, "packet"))]);
    page.wait_for_text("#sources .badge", "1 count over 1,000 pages");
    page.drop_files("h1", &[("new.json", file(9000, "router"))]);
    page.wait_for_text("#outcome", "in place of");
    page.wait_for_text("#sources .badge", "1 count over 9,000 pages");
    page.click("#clear-counts");
    page.wait_for_none("#sources .badge");
}

#[test]
fn the_token_outlives_the_view_and_a_failed_fetch_is_reported_in_sight() {
    let (served, service, _) = mock(60_000);
    let page = Page::at(&served.url(), "#/unithood/counts");
    page.fill("#proxy-token", "sesame");
    show(&page, "models");
    choose_and_ask(&page, "mock", 30);
    assert_eq!(page.property("#proxy-token", "value"), "sesame");
    drop((service, served));
    page.click("#agree");
    page.wait_for_text(".notice.error", "No proxy answered");
    show(&page, "rankings");
    page.wait_for(ROWS);
    let top = "(scrollTo(0, 1e4), node.getBoundingClientRect().top)";
    assert!(page.each::<f64>(".notice.error", top)[0] >= 0.0);
}

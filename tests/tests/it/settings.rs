use axum::Router;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use termsift_browser_tests::{Page, Server, until};

use crate::common::*;

/// "packet" by OT, TH, CW and NCV.
fn scores(page: &Page) -> Vec<String> {
    page.fill("#search", "packet");
    until(|| page.texts(&format!("{} .score", row("packet"))), |scores| scores.len() >= 4)
}

#[test]
fn a_setting_moves_only_its_measure_reaches_the_address_and_is_restored() {
    let page = open_small("rankings", "");
    let defaults = scores(&page);
    page.click("#open-settings");

    page.click("#set-occurrence");
    let changed = until(|| scores(&page), |now| now[0] != defaults[0]);
    assert_eq!(changed[1..4], defaults[1..4]);
    page.wait_for("#movers li button");
    page.fill("#set-theta", "0.5");
    page.click_text("#set-length-factor button", "log₂|a|");
    let changed = until(|| scores(&page), |now| now[1] != defaults[1] && now[3] != defaults[3]);
    assert_eq!(changed[2], defaults[2]);
    let link = page.address();
    assert!(
        ["occurrence=off", "theta=0.5", "length-factor=printed"]
            .iter()
            .all(|part| link.contains(part)),
        "{link}"
    );

    page.click("#restore-defaults");
    page.wait_for("#restore-defaults[aria-disabled=true]:focus");
    until(|| scores(&page), |now| *now == defaults);
    assert_eq!(page.address(), format!("#/rankings?{SMALL}&q=packet"));
    drop(page);

    let elsewhere = Page::of(small_site(), &link);
    assert_eq!(scores(&elsewhere), changed, "the link carries the settings to another browser");
    elsewhere.click("#open-settings");
    assert_eq!(elsewhere.property("#set-theta", "value"), "0.5");
}

#[test]
fn a_broken_link_falls_back_to_the_defaults_and_says_so() {
    let page = open_small("rankings", "&theta=banana&smoothing=raw&top=-3&term=%E0%A4%A");
    let notice = page.wait_for_text(".notice", "link is broken");
    assert!(notice.contains("theta") && notice.contains("top"), "{notice}");
    page.click("#open-settings");
    assert_eq!(page.property("#set-theta", "value"), "1");
    page.wait_for_text("#set-smoothing [aria-pressed=true]", "Raw");

    page.go("#/nowhere?corpus=missing.json");
    page.wait_for_text(".notice.error", "missing.json");
    page.wait_for(ROWS);
}

#[test]
fn a_link_cannot_name_another_site_or_a_proxy() {
    let visits = Arc::new(AtomicUsize::new(0));
    let counted = visits.clone();
    let other = Server::start(
        Router::new().fallback(async move || counted.fetch_add(1, Ordering::SeqCst).to_string()),
    );
    let origin = other.origin();
    let site = small_site();
    site.put("abroad.json", format!(r#"{{"name": "Abroad", "documents": ["{origin}/a.txt"]}}"#));
    let page = Page::at(&site.url(), &format!("#/rankings?{SMALL}"));

    for corpus in [
        format!("{origin}/a.json"),
        format!("{}/a.json", origin.trim_start_matches("http:")),
        "abroad.json".into(),
    ] {
        page.go(&format!("#/rankings?corpus={corpus}"));
        page.wait_for_text(".notice", "another site");
        dismiss_notices(&page);
    }
    page.go(&format!("#/unithood/counts?{SMALL}&proxy={origin}&source=mock"));
    page.wait_for_text(".notice", "link is broken");
    assert!(
        !page.each::<String>("input", "node.value").iter().any(|value| value.contains(&origin))
    );
    assert_eq!(visits.load(Ordering::SeqCst), 0);
}

#[test]
fn rose_and_fell_covers_a_whole_drag() {
    let page = open_small("rankings", "");
    page.click("#open-settings");
    for weight in ["0.7", "0.4", "0"] {
        page.fill("#set-specificity-weight", weight);
        page.wait_for_text("#movers", &format!("specificity-weight 1 → {weight}"));
    }
}

#[test]
fn models_says_whether_ot_uses_the_curve() {
    let page = open_small("models", "");
    page.wait_for_text("#zipf", "OT takes its probabilities from the curve");
    page.go(&format!("#/models?{SMALL}&smoothing=raw"));
    page.wait_for_text("#zipf", "OT does not use the curve");
}

//! Whatever fails behind the page ends in a message, and the page goes on.

use serde_json::Value;
use termsift_browser_tests::{Page, Site, site_dir, until};

use crate::common::*;

/// The service worker would serve what these tests take away.
fn uncached_site() -> Site {
    let site = small_site();
    site.put("service-worker.js", "");
    site
}

#[test]
fn a_model_that_fails_to_arrive_is_an_error_until_it_does() {
    let site = uncached_site();
    site.withhold("languages/en/ot-plus.bin", true);
    let page = Page::at(&site.url(), &format!("#/rankings?{SMALL}"));
    page.wait_for_text(".notice.error", "ot-plus.bin");
    assert_eq!(page.count(ROWS), 0);

    site.withhold("languages/en/ot-plus.bin", false);
    page.click(".notice .retry");
    page.wait_for("#terms [data-sort=ot-plus]");
}

#[test]
fn a_site_built_without_ot_plus_reviews_by_ot() {
    let site = uncached_site();
    let listed = std::fs::read(site_dir().join("languages.json")).unwrap();
    let mut catalogue: Value = serde_json::from_slice(&listed).unwrap();
    catalogue["en"].as_array_mut().unwrap().retain(|file| file != "ot-plus.bin");
    site.put("languages.json", catalogue.to_string());
    let page = Page::at(&site.url(), &format!("#/review?{SMALL}&also=ot-plus"));
    judge(&page, 'a');
    assert_eq!(page.property("#review-order", "value"), "OT");
    show(&page, "rankings");
    page.wait_for(ROWS);
    assert_eq!(page.count("#terms [data-sort=ot-plus], .notice"), 0);
    assert!(!site.requests().iter().any(|request| request.contains("ot-plus")));
}

#[test]
fn a_reader_that_cannot_start_or_crashes_or_talks_nonsense_frees_the_queue() {
    let site = uncached_site();
    site.withhold("office_bg.wasm", true);
    let page = Page::at(&site.url(), &format!("#/corpus?{SMALL}"));
    let answers_once = "let asked = 0; postMessage(null); onmessage = () => asked++ ? fail() : postMessage([new Uint8Array()]);";
    for (at, (fail, cause)) in [
        (None, "could not be fetched"),
        (Some("{ throw new Error('panicked') }"), "crashed"),
        (Some("postMessage([new Uint8Array([255])])"), "crashed"),
    ]
    .into_iter()
    .enumerate()
    {
        fail.inspect(|fail| {
            site.put("office_loader.js", format!("const fail = () => {fail}; {answers_once}"))
        });
        let (bad, good) = (format!("{at}.html"), format!("{at}.txt"));
        page.drop_files("main", &[(&bad, "<p>Pumps</p>")]);
        let is_told = |notice: &String| notice.contains(&bad) && notice.contains(cause);
        until(|| page.texts(".notice.error"), |notices| notices.iter().any(is_told));
        page.take_faults();
        page.drop_files("main", &[(&good, format!("Valve {at} leaks."))]);
        until(|| page.texts(".documents .read"), |names| names.contains(&good));
    }
}

#[test]
fn a_browser_that_is_too_old_is_told_which_ones_work() {
    let page = open_small("corpus", "");
    let source = "delete window.MathMLElement";
    page.devtools("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({ "source": source }));
    page.run::<()>("location.reload()", &[]);
    page.wait_for_text(".starting [role=alert]", "Safari 16.4");
}

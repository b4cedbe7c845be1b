//! A project's language is detected, shown and changed, and its files come when first used.

use termsift_browser_tests::{Page, Site, until};

use crate::common::*;

fn languages_fetched(site: &Site) -> Vec<String> {
    let requests = site.requests();
    let mut codes: Vec<String> = requests
        .iter()
        .filter_map(|request| Some(request.split_once("/languages/")?.1.split_once('/')?.0.into()))
        .collect();
    codes.sort();
    codes.dedup();
    codes
}

#[test]
fn french_goes_from_a_drop_to_tbx_and_reloads_offline() {
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    wait_until_kept(&page);
    assert_eq!(languages_fetched(&site), ["en"]);

    page.drop_files("main", &[("chauffage.txt", CHAUFFAGE)]);
    page.wait_for_text("#project-language", "French");
    show(&page, "review");
    page.fill("#review-search", "pompe à chaleur");
    page.wait_for_text("#in-hand h2:lang(fr)", "pompe à chaleur");
    page.click("#accept");
    page.wait_for_text("#tally", "1 accepted");
    page.settle();
    assert_eq!(languages_fetched(&site), ["en", "fr"]);
    drop(site);

    page.reload();
    let tbx = String::from_utf8(export(&page, "TBX").1).unwrap();
    assert_eq!(xml_texts(&page, &tbx, "term"), ["pompe à chaleur"]);
    assert!(tbx.contains(r#"<langSet xml:lang="fr""#), "{tbx}");
}

#[test]
fn a_document_in_another_language_is_set_aside_and_offered_a_project() {
    let page = open_heating();
    page.drop_files("main", &[("chauffage.txt", CHAUFFAGE), ("boat.txt", PUMPS)]);
    let notice = page.wait_for_text(".notice", "chauffage.txt");
    assert!(notice.contains("in French") && notice.contains("in English"), "{notice}");
    expect_documents(&page, &["boat.txt", "heating.txt"]);
    page.click(".notice .own-project");
    expect_documents(&page, &["chauffage.txt"]);
    assert_eq!(page.property("#language", "value"), "French");

    let has_the_term = || {
        show(&page, "review");
        page.fill("#review-search", "ballon");
        page.settle();
        page.count("#in-hand :lang(fr)") > 0
    };
    until(has_the_term, |&has| has);
    show(&page, "corpus");
    page.click_text("#language option", "Dutch");
    page.wait_for_text("#contrast", "general Dutch");
    page.click("#outcome .undo");
    page.wait_for_text("#project-language", "French");
}

#[test]
fn each_language_has_a_sample_that_opens_in_it() {
    let page = Page::open("#/corpus");
    let names = until(|| page.texts("#language option"), |names| names.len() >= 6);
    for name in names {
        page.click_text("#language option", &name);
        page.wait_for_text("#project-language", &name);
        page.settle();
        page.wait_for_text("#domain", "model-written sample");
        assert_eq!(page.texts(".notice"), [""; 0], "{name}");
    }
}

#[test]
fn prose_in_a_language_without_a_parser_is_not_ranked_in_silence() {
    let polish = "Pompa ciepła ogrzewa dom przez całą zimę. Sprężarka jest sercem urządzenia i wymaga prądu. \
        Zbiornik buforowy gromadzi ciepłą wodę na noc, dzięki czemu rachunki są znacznie niższe.";
    let page = open_empty();
    page.drop_files("main", &[("pompa.txt", polish)]);
    page.wait_for_text(".notice", "looks like Polish, which Termsift cannot parse");
    show(&page, "corpus");
    page.click_text("#language option", "Polish");
    page.wait_for_text(".notice.error", "Polish: Termsift has no parser");
}

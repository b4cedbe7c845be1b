use termsift_browser_tests::{Page, until};

use crate::arithmetic::{check_equations, open_symbols};
use crate::common::*;

const PAIRS: &str = "#pairs tbody tr[data-pair]";

fn merged(page: &Page) -> f64 {
    let summary = page.wait_for_text("#pair-summary", "merged");
    number(summary.split_whitespace().nth(2).unwrap())
}

#[test]
fn a_lower_floor_merges_more_pairs_and_restoring_undoes_it() {
    let page = open_small("unithood", "");
    page.wait_for(PAIRS);
    let before = merged(&page);
    page.fill("#set-min-pages", "1");
    let lowered = until(|| merged(&page), |&now| now > before);
    page.fill("#set-mi-high", "100");
    until(|| merged(&page), |&now| now < lowered);
    assert!(page.address().contains("mi-high=100"));
    page.click("#restore-thresholds");
    until(|| merged(&page), |&now| now == before);
}

#[test]
fn marks_fill_the_table_and_fitted_thresholds_agree_with_them_better() {
    let page = open_small("unithood", "");
    page.click_text("#pair-filter option", "kept apart");
    page.wait_for_none(&format!("{PAIRS}.merged"));
    let pairs = until(|| page.each::<String>(PAIRS, "node.dataset.pair"), |pairs| pairs.len() >= 6);
    for (at, pair) in pairs[..6].iter().enumerate() {
        let button = format!(
            "{PAIRS}[data-pair=\"{pair}\"] button.{}",
            if at == 5 { "right" } else { "wrong" }
        );
        page.click(&button);
        page.wait_for(&format!("{button}[aria-pressed=true]"));
    }
    until(|| numbers(&page, "#contingency td"), |cells| cells == &[0.0, 0.0, 5.0, 1.0]);
    assert_eq!(page.text("#rule-quality tbody td:last-child"), "16.7%");

    page.click("#fit");
    let promised = page.text("#rule-quality tbody tr:nth-child(2) td:last-child");
    assert!(
        number(promised.trim_end_matches('%')) >= 83.3,
        "merging all six gets five right, but the fit gets {promised}"
    );
    page.click("#use-fit");
    page.wait_for_text("#rule-quality tbody tr:first-child td:last-child", &promised);
}

#[test]
fn the_calculator_decides_and_shows_sums_that_hold() {
    let page = open_small("unithood/calculator", "");
    page.wait_for("#decision");
    for preset in page.texts("#calculator .segmented button") {
        page.click_text("#calculator .segmented button", &preset);
        page.wait_for_text("#calculator [aria-pressed=true]", &preset);
        open_symbols(&page, "#calculator");
        assert!(check_equations(&page, "#calculator") >= 4);
    }
    // With equal counts each weight is e^(−1/3) / 3, and MI is its inverse: 4.1868.
    for field in ["#n_x", "#n_y", "#n_s"] {
        page.fill(field, "500");
    }
    page.wait_for_text("#decision", "One unit");
    page.wait_for_text("#calculator math", "4.1868");
    page.fill("#n_s", "2");
    page.wait_for_text("#decision", "Two phrases");
    for field in ["#n_s", "#n_x", "#n_y", "#M"] {
        page.fill(field, "0");
        assert_no_broken_numbers(&page);
    }
}

#[test]
fn a_typed_sentence_is_parsed_into_its_phrases() {
    let page = open_small("unithood/sentence", "");
    page.fill("#typed-sentence", "The old heat pump warms the town hall.");
    page.click("#parse");
    page.wait_for_text("#sentence svg", "warms");
    page.wait_for_text("#sentence", "town hall");
    assert_no_broken_numbers(&page);
}

#[test]
fn a_fit_is_withdrawn_when_the_rule_changes() {
    let page = open_small("unithood", "");
    let pairs = until(|| page.each::<String>(PAIRS, "node.dataset.pair"), |pairs| pairs.len() >= 5);
    for pair in &pairs[..5] {
        let button = format!("{PAIRS}[data-pair=\"{pair}\"] button.wrong");
        page.click(&button);
        page.wait_for(&format!("{button}[aria-pressed=true]"));
    }
    page.click("#fit:enabled");
    page.wait_for("#use-fit");
    page.click_text("#set-unithood button", "OU");
    page.wait_for_none("#use-fit");
}

#[test]
fn the_calculator_scales_the_id_threshold_to_its_own_pages() {
    let page = open_small("unithood/calculator", "");
    page.fill("#M", "100000");
    // The threshold of 6, times log M / 10.
    page.wait_for_text("#thresholds", "Scaled to 100,000 pages, that is 3.00");
}

#[test]
fn general_text_can_join_the_offline_counts() {
    let page = open_small("unithood/counts", "");
    page.click_text("#counts-offline-counts button", "With general text");
    page.click("a[data-page='']");
    page.wait_for(&format!("{PAIRS} .source[title^='this corpus and general text']"));
}

use termsift_browser_tests::{Page, until};

use crate::arithmetic::{check_equations, formulas, open_symbols};
use crate::common::*;

/// Works one measure's score out from what the panel shows of the open candidate.
#[track_caller]
fn arrive_at_the_score(page: &Page, measure: &str) {
    let tab = format!("#term .measure-tabs button[data-measure={measure}]");
    let explanation = format!("#term .explanation[data-measure={measure}]");
    explain(page, measure);
    page.wait_for(&format!("{explanation} math.result"));
    open_symbols(page, &explanation);
    assert!(check_equations(page, &explanation) >= 1);

    let worked = formulas(page, &format!("{explanation} > .working > .equations .with-numbers"))[0]
        .evaluate();
    let shown = page.text(&format!("{tab} .score"));
    let nearest = number(&shown).clamp(worked.value - worked.error, worked.value + worked.error);
    let is_shown = rounds_to(nearest, &shown);
    assert!(is_shown, "{measure} comes to {worked:?}, but {shown} is shown at {}", page.address());

    // An opened symbol must work out to the value that its line gives.
    let opened = format!("{explanation} li:has(> .working > .equations)");
    let values = page.texts(&format!("{opened} > .input > .value"));
    let results = page.texts(&format!("{opened} > .working > .equations > .result"));
    assert_eq!(values.iter().map(|value| format!("={value}")).collect::<Vec<_>>(), results);
}

/// Its log-odds are too many for one formula, so the panel lists them.
#[track_caller]
fn arrive_at_ot_plus(page: &Page) {
    explain(page, "ot-plus");
    open_symbols(page, "#term .explanation");
    page.each::<()>("#term .explanation .more", "node.click()");
    assert!(check_equations(page, "#term .explanation") >= 1);
    let parts = formulas(page, "#term .explanation .working .working .value > *");
    let sum: f64 = parts.iter().map(|part| part.evaluate().value).sum();
    let shown = page.text("#term .measure-tabs [data-measure=ot-plus] .score");
    assert!(
        [sum - 1e-3, sum + 1e-3].iter().any(|&sum| rounds_to(sum, &shown)),
        "OT+ comes to {sum}, but {shown} is shown"
    );
}

fn open_term(page: &Page, key: &str) {
    page.fill("#search", key);
    page.click(&format!("{} th button", row(key)));
    until(|| page.text("#term h2").to_lowercase(), |title| title.starts_with(key));
}

#[test]
fn the_numbers_shown_add_up_to_each_score() {
    let page = open_small("rankings", "");
    for key in ["packet", "web server", "stateful firewall", "way"] {
        open_term(&page, key);
        for measure in MEASURES {
            arrive_at_the_score(&page, measure);
        }
        assert_eq!(
            page.texts("#term .measure-tabs .score")[..4],
            page.texts(&format!("{} .score", row(key)))[..4]
        );
        arrive_at_ot_plus(&page);
        assert_no_broken_numbers(&page);
    }
}

#[test]
fn the_numbers_still_add_up_under_other_settings() {
    let settings = "theta=2.5&smoothing=raw&length-factor=printed&candidates=nested&clumping=off&existence-weight=0.3";
    let page = open_small("rankings", &format!("&{settings}"));
    for key in ["firewall", "port number"] {
        open_term(&page, key);
        for measure in MEASURES {
            arrive_at_the_score(&page, measure);
        }
    }
}

#[test]
fn the_panel_shows_the_raw_count_and_the_sentences_behind_it() {
    let page = open_heating();
    open_term(&page, "heat pump");
    explain(&page, "cw");
    open_symbols(&page, "#term");
    page.wait_for_text("#term .input", "“heat pump” in the domain 4");
    let marked = until(|| page.texts("#term mark"), |marked| marked.len() == 4);
    assert!(marked.iter().all(|form| form.to_lowercase().starts_with("heat pump")), "{marked:?}");

    page.click("#pin");
    open_term(&page, "compressor");
    until(
        || page.address(),
        |address| address.contains("pin=heat") && address.contains("term=compressor"),
    );
    page.wait_for_text("#term table", "heat pump");
}

#[test]
fn every_baseline_opens_to_its_formula() {
    let page = open_small("rankings", "");
    for key in ["web server", "way"] {
        open_term(&page, key);
        for baseline in
            ["frequency", "tf-idf", "c-value", "weirdness", "log-likelihood", "simple-maths"]
        {
            page.click(&format!("#baselines [data-measure={baseline}]"));
            page.wait_for(&format!("#term .measure-tabs [data-measure={baseline}]"));
            arrive_at_the_score(&page, baseline);
        }
    }
    assert!(page.address().contains("measure=simple-maths"));
}

#[test]
fn a_related_term_keeps_the_focus_in_the_panel_which_gives_its_headword() {
    let page = open_small("rankings", "&term=server");
    page.wait_for_text("#headword", "server, noun");
    page.click_text("#containing button", "web server");
    page.wait_for_text("#headword", "web server, noun");
    page.wait_for("#term:focus");
}

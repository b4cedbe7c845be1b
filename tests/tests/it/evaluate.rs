use termsift_browser_tests::{Page, until};

use crate::common::*;

fn load(page: &Page, name: &str, list: &str) -> Vec<String> {
    page.upload("#gold-file", &[(name, list)]);
    page.wait_for_text(".view-head", &format!("{name}, a gold list of 4 forms"));
    page.wait_for_text("#not-in-text", "solar panel");
    until(|| page.texts("#qualities tbody tr"), |rows| rows.len() >= 4)
}

#[test]
fn a_messy_gold_list_scores_as_the_clean_one_does() {
    let page = open_heating();
    show(&page, "evaluate");
    let clean = load(&page, "clean.txt", "heat pump\nbuffer tank\nwarms\nsolar panel\n");
    assert_eq!(
        numbers(&page, "#qualities [data-measure=ot] .recall"),
        [0.5],
        "two of the four are candidates"
    );
    page.wait_for_text("#not-a-candidate", "warms");
    assert_eq!(page.count("#left-out tbody tr"), 7);
    assert_no_broken_numbers(&page);

    page.upload("#gold-file", &[("other.txt", "compressor\n")]);
    until(|| numbers(&page, "#qualities [data-measure=ot] .recall"), |recall| recall == &[1.0]);
    let messy = "\u{feff}Heating glossary;\r\n\r\nTerm;Note\r\nHEAT PUMP;main\r\n\r\nBuffer Tank;\r\nwarms;verb\r\nSolar panel;\r\n";
    assert_eq!(load(&page, "messy.csv", messy), clean);

    page.upload("#gold-file", &[("blank.txt", "\n\n")]);
    page.wait_for_text(".notice.error", "blank.txt");
    assert_eq!(page.texts("#qualities tbody tr"), clean);
}

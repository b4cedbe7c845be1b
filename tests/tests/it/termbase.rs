//! From accepted terms to a termbase: concepts, bulk review, the Glossary and Read.

use termsift_browser_tests::{Key, Page, in_repository, until};

use crate::common::*;

const CONCEPTS: &str = "#glossary-list tbody tr[data-key]";
const COP: &str = "The coefficient of performance (COP) is the heat delivered for each unit of electricity consumed.";

/// The Review of a three-page PDF.
fn open_plant() -> Page {
    let page = open_empty();
    page.upload_paths("#add-files", &[in_repository("crates/read/tests/fixtures/made/plant.pdf")]);
    page.wait_for(&row("heat pump"));
    show(&page, "review");
    page
}

/// Makes a candidate the current row of Review.
#[track_caller]
fn go_to(page: &Page, term: &str) {
    page.fill("#review-search", term);
    page.click(&format!("{LISTED}[data-key='{term}'] th"));
    page.wait_for(&format!("{LISTED}[data-key='{term}'][aria-current]"));
}

#[track_caller]
fn expect_value(page: &Page, selector: &str, expected: &str) {
    until(|| page.property(selector, "value"), |value| value == expected);
}

#[track_caller]
fn expect_concepts(page: &Page, expected: &[&str]) {
    until(|| page.texts(&format!("{CONCEPTS} th")), |listed| listed == expected);
}

#[test]
fn a_definition_is_taken_by_one_key_and_exported_with_the_context_on_show() {
    let page = open_plant();
    go_to(&page, "coefficient of performance");
    page.wait_for_text(".offer cite", "plant.pdf, p. 1");
    page.press_each("da");
    go_to(&page, "storage tank");
    let context = || page.property("#context", "value");
    let automatic = until(context, |context| context.contains("storage tank"));
    page.press('c');
    let chosen = until(context, |context| *context != automatic);
    expect_value(&page, "#context-source", "plant.pdf, p. 2");
    page.press('a');
    page.wait_for_text("#tally", "2 accepted");

    let (name, csv) = export(&page, "CSV");
    let csv = String::from_utf8(csv).unwrap();
    assert_eq!(name, "plant-glossary.csv");
    assert!(csv.contains(&format!("{COP},\"plant.pdf, p. 1\"")) && csv.contains(&chosen), "{csv}");
    let printable = String::from_utf8(export(&page, "Printable").1).unwrap();
    assert!(printable.contains(COP) && printable.contains("storage tank"), "{printable}");
    let omega_t = String::from_utf8(export(&page, "OmegaT").1).unwrap();
    assert!(omega_t.lines().any(|line| line.starts_with("storage tank\t")), "{omega_t}");
    let index = String::from_utf8(export_as(&page, "Index", "TSV").1).unwrap();
    assert!(index.lines().any(|it| it.starts_with("storage tank") && it.contains('2')), "{index}");

    show(&page, "glossary");
    expect_concepts(&page, &["coefficient of performance · COP", "storage tank"]);
    page.fill("#definition", &COP["The coefficient of performance (COP) is ".len()..]);
    page.fill("#subject", "heating");
    expect_value(&page, "#definition-source", "");
    page.click("#fill-subject");
    page.click_text("#lacking button", "No definition (1)");
    expect_concepts(&page, &["storage tank"]);
    expect_value(&page, "#subject", "heating");
    page.press_each(&format!("eA tank for hot water.{}", Key::Enter));
    page.wait_for_text(&format!("{CONCEPTS} td"), "A tank for hot water.");
}

#[test]
fn many_rows_are_judged_or_merged_in_one_step() {
    let page = open_plant();
    page.fill("#review-search", "* valve");
    let valves = until(
        || page.texts(&format!("{LISTED} th")),
        |all| all.len() > 2 && all.iter().all(|term| term.contains(" valve")),
    );
    page.click("#select-all");
    page.wait_for_text("#in-hand h2", &format!("{} rows selected", valves.len()));
    page.press('r');
    page.wait_for_text("#tally", &format!("0 accepted, {} rejected", valves.len()));
    page.press('u');
    page.wait_for_text("#tally", "0 accepted, 0 rejected");

    for term in ["heat pump", "gas boiler"] {
        go_to(&page, term);
        page.press('x');
    }
    page.press('m');
    page.wait_for_text("#tally", "1 accepted");
    go_to(&page, "circulation pump");
    page.press('f');
    page.wait_for_text(&format!("{LISTED}.accepted"), "gas boiler");
    assert!(page.texts(&format!("{LISTED} th")).iter().all(|term| term.contains("pump")));
    page.click("#leave-family");

    page.drop_files("main", &[("boat.txt", format!("{PUMPS} The storage tank is full."))]);
    page.click("#review-new");
    page.wait_for(&format!("{LISTED}[data-key='bilge pump']"));
    page.wait_for_none(&format!("{LISTED}[data-key='storage tank']"));
    page.click("#review-new");
    page.click("#more-filters");
    page.click_text("#review-document option", "boat.txt");
    page.wait_for_none(&format!("{LISTED}[data-key='control system']"));
    page.wait_for(&format!("{LISTED}[data-key='storage tank']"));

    show(&page, "glossary");
    page.click("#concept-terms [data-term='gas boiler'] .split");
    expect_concepts(&page, &["gas boiler", "heat pump"]);
}

#[test]
fn a_deprecated_term_is_traced_to_its_page_where_terms_are_judged_and_passages_left_out() {
    let page = open_plant();
    go_to(&page, "gas boiler");
    page.press('a');
    show(&page, "glossary");
    page.click("#add-synonym");
    page.press_each(&format!("electric boiler{}", Key::Enter));
    page.click_text("#concept-terms [data-term='electric boiler'] option", "deprecated");
    page.click("a[data-page=usage]");
    page.wait_for_text("#usage .deprecated", "plant.pdf 1 use, p. 2");
    page.click("#usage .deprecated a");
    page.wait_for_text("#read-text .sought mark.accepted", "electric boiler");
    expect_value(&page, "#read-page", "2");

    page.click_text("#read-text mark.open", "storage tank");
    page.press('r');
    page.wait_for("#read-actions #reject[aria-pressed=true]");
    until(|| page.texts("#read-text mark"), |lit| !lit.contains(&"storage tank".into()));
    select_words(&page, "#read-text", "black slud");
    page.wait_for_text("#read-actions", "black sludge");
    page.press('a');
    page.wait_for_text("#read-text mark.accepted", "black sludge");
    select_words(&page, "#read-text", "Take a water sample every Monday");
    page.click("#leave-out-passage");
    page.wait_for_text("#read-text .left-out", "Take a water sample every Monday");
    page.click("#read-text .left-out");
    page.click("#take-back-in");
    page.wait_for_none("#read-text .left-out");

    page.fill("#read-search", "screw compressor");
    page.click(".kwic");
    expect_value(&page, "#read-page", "1");
    page.click("#leave-out");
    page.click("#leave-out-pages");
    page.wait_for("#read-text [data-reason='left out by you']");
    page.wait_for_none("#read-text mark");
    page.press(Key::Right);
    expect_value(&page, "#read-page", "2");
}

#[test]
fn what_is_left_out_automatically_says_why() {
    let page = open_empty();
    page.upload("#add-files", &[("heating.md", format!("{HEATING} Run `pump --drain` first."))]);
    page.wait_for(&row("heat pump"));
    show(&page, "read");
    page.click_text("#read-text .left-out", "pump --drain");
    page.wait_for_text("#read-actions", "Left out automatically: code");
    page.click("#leave-out-automatically");
    page.wait_for_none("#read-text .left-out");
}

#[test]
fn a_termbase_comes_back_whole_and_a_faulty_one_changes_nothing() {
    let page = open_heating();
    show(&page, "glossary");
    let faulty = "Term,Usage\nheat pump,preferred\nbuffer tank,perhaps\n";
    page.drop_files("main", &[("faulty.csv", faulty)]);
    page.wait_for_text(".notice.error", "row 3");
    page.wait_for_text("#tally", "0 concepts");

    let table = "Term;Definition;French\nheat pump;It moves heat.;pompe à chaleur\nflue;;\n";
    page.drop_files("main", &[("client.csv", table)]);
    expect_concepts(&page, &["flue", "heat pump"]);
    page.wait_for_text(&format!("{CONCEPTS} td"), "pompe à chaleur");
    let [workbook, tbx, csv] = ["Excel", "TBX", "CSV"].map(|format| export(&page, format));
    for (file, view) in [(workbook, "glossary"), (tbx, "review")] {
        page.click("#undo-last");
        page.wait_for_text("#tally", "0 concepts");
        show(&page, view);
        page.drop_files("main", &[(&file.0, &file.1)]);
        page.wait_for_text("#outcome", "Imported 2 concepts");
        show(&page, "glossary");
        page.settle();
        assert_eq!(export(&page, "CSV").1, csv.1, "{}", file.0);
    }

    page.click("#undo-last");
    page.click("#import");
    page.upload("#import-known", &[(&csv.0, &csv.1)]);
    page.wait_for_text("#outcome", "to the known terms");
    show(&page, "review");
    page.click_text("#status button", "Known");
    page.wait_for(&format!("{LISTED}[data-key='heat pump']"));
}

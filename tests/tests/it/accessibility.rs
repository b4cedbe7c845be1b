use serde_json::json;
use termsift_browser_tests::Page;

use crate::common::*;

/// Each place's address, what to click there if anything, and what then shows that it has been drawn.
const PLACES: &[(&str, &str, &str)] = &[
    ("rankings", "#matrix button[data-pair]", "#pair svg"),
    ("rankings", "#terms tbody th button", "#term math.result"),
    ("rankings", "#open-settings", "#set-theta"),
    ("rankings", "#export", "#export-save"),
    ("corpus", "", ".documents .read"),
    ("corpus/projects", "", "#new-project"),
    ("corpus/side-by-side", "", ".view .card"),
    ("unithood", "", "#pairs tr[data-pair]"),
    ("unithood/sentence", "", "#sentence svg"),
    ("unithood/calculator", "", "#decision"),
    ("unithood/counts", "", "#proxy-status"),
    ("models", "", ".view .plot-area svg"),
    ("evaluate", "", "#missed .terms"),
    ("review", "", "#in-hand"),
    ("review", "#accept", "#undo-last"),
    ("review", "#select-all", "#merge"),
    ("glossary", "", "#concept-terms select"),
    ("glossary", "#import", "#import-concepts"),
    ("read", "#read-text mark", "#definition"),
    ("learn", "#exercise .choice", "#exercise .verdict"),
    ("learn/evidences", ".prediction .choice", "article .heat-map"),
    ("learn/quiz", "", ".question"),
    ("learn/route", "", "#route"),
    ("learn/worksheet", "", ".sheet"),
];

/// Visits every place of the sample, and fails with all that `inspect` finds.
fn find_nothing_anywhere(page: &Page, inspect: impl Fn() -> Vec<String>) {
    let mut found = Vec::new();
    for (address, button, drawn) in PLACES {
        page.go(&format!("#/{address}?corpus=sample.json"));
        if !button.is_empty() {
            page.click(button);
        }
        page.wait_for(drawn);
        assert_no_broken_numbers(page);
        found.extend(inspect().iter().map(|fault| format!("{address} {button}: {fault}")));
        page.each::<()>(".close", "node.click()");
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
#[ignore = "needs axe-core's script at AXE_PATH"]
fn axe_finds_no_serious_fault_in_any_view_light_or_dark() {
    let axe = std::fs::read_to_string(std::env::var("AXE_PATH").expect("AXE_PATH")).unwrap();
    let page = Page::open("");
    page.run::<()>(&axe, &[]);
    let audit = "return axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations
        .filter(({ impact }) => impact == 'serious' || impact == 'critical')
        .map(({ id, nodes }) => `${arguments[0]}: ${id} on ${nodes.length}, first ${nodes[0].target}: ${nodes[0].failureSummary}`))";
    let faults_in = |scheme: &str| -> Vec<String> {
        page.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] }),
        );
        page.run(audit, &[scheme.into()])
    };
    find_nothing_anywhere(&page, || ["light", "dark"].map(faults_in).concat());
}

#[test]
fn no_view_scrolls_sideways_on_a_phone() {
    let page = Page::open("");
    page.devtools(
        "Emulation.setDeviceMetricsOverride",
        json!({ "width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": false }),
    );
    let overflows = "node.scrollWidth > node.clientWidth ? `${node.localName}.${node.className} is ${node.scrollWidth} px wide` : null";
    find_nothing_anywhere(&page, || {
        page.each::<Option<String>>("html, dialog, .panel-body", overflows)
            .into_iter()
            .flatten()
            .collect()
    });
}

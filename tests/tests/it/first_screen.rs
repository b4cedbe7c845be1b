use serde_json::json;
use termsift_browser_tests::{Key, Page, Site, until};

use crate::common::*;

fn resize(page: &Page, width: u32, height: u32) {
    let metrics =
        json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
    page.devtools("Emulation.setDeviceMetricsOverride", metrics);
}

#[test]
fn it_says_what_it_is_for_fits_a_small_laptop_and_folds_away_once_seen() {
    let page = Page::open("");
    resize(&page, 1366, 768);
    page.wait_for("#showcase mark");
    page.wait_for("#showcase .everyday");
    assert_eq!(page.count("#introduction :is(#start-lessons, #add-files, #start-tour)"), 3);
    let fits = || {
        let bottoms = || {
            page.each::<f64>(
                "#plots svg, #plots .legend, #matrix table",
                "node.getBoundingClientRect().bottom",
            )
        };
        until(bottoms, |bottoms| {
            bottoms.len() == 6 && bottoms.iter().all(|&bottom| bottom <= 768.0)
        });
    };
    fits();
    page.wait_for_text("#plots", "Contrastive Weight");
    page.wait_for_text(".references", "Determining Termhood for Learning Domain Ontologies");
    let loaded =
        "return document.fonts.load('1em \"STIX Two Math Subset\"').then(faces => faces.length)";
    assert_eq!(page.run::<u32>(loaded, &[]), 1);

    page.reload();
    fits();
    assert_eq!(page.count("#introduction"), 0);
    page.click("#introduce");
    page.click("#showcase mark button");
    page.wait_for("#term .explanation");
}

#[test]
fn a_plot_gives_the_tables_rank_and_says_when_a_row_is_not_in_it() {
    let page = open_small("rankings", "&top=20");
    page.wait_for_text("#coverage", " 20");
    page.focus(".ranked-plot[data-measure=th] .plot-area.pickable");
    page.press(Key::End);
    page.wait_for("#terms tr.lit");
    let ranks = page.texts("#terms tr.lit .rank");
    assert!(number(&ranks[1]) > 20.0);
    for (measure, rank) in MEASURES.iter().zip(ranks) {
        page.wait_for_text(
            &format!("[data-measure={measure}] .plot-label"),
            &format!("rank {rank} ·"),
        );
    }
    assert_eq!(page.count("#terms tr.lit .outside"), 0);
    page.focus("#terms tr:has(.outside) button");
    page.wait_for_text("#plots .not-plotted", "not plotted");
}

#[test]
fn the_matrix_is_a_few_tab_stops_in_and_the_table_is_one() {
    let page = open_small("rankings", "");
    let rows = keys(&page);
    page.wait_for("#matrix ~ #terms");
    assert_eq!(page.count("#terms tbody button:not([tabindex='-1'])"), 1);
    page.focus(&format!("{} button", row(&rows[0])));
    page.press(Key::Down);
    page.wait_for(&format!("{} button:focus", row(&rows[1])));
}

#[test]
fn on_a_phone_a_long_term_is_whole_and_stays_in_view() {
    let page = open_empty();
    let long = "stainless steel heat exchanger pressure relief valve";
    page.upload("#add-files", &[("valve.txt", format!("We replaced the {long}."))]);
    resize(&page, 390, 844);
    page.wait_for_text("#terms tbody th", "pressure relief valve");
    page.each::<()>("#terms .windowed", "void node.scrollTo(500, 0)");
    let is_whole = "((term, cell) => term.left >= 0 && term.right <= cell.right && term.bottom <= cell.bottom
        && node.scrollWidth <= node.clientWidth)(node.getBoundingClientRect(), node.parentNode.getBoundingClientRect())";
    assert!(!page.each::<bool>("#terms tbody th button", is_whole).contains(&false));
}

#[test]
fn other_samples_are_fetched_on_demand_and_one_click_gives_the_papers_tables() {
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    page.wait_for("#three-samples");
    assert!(!site.requests().iter().any(|request| request.contains("samples/")));
    let rho = page.text("#matrix button[data-pair='ot th']");
    page.click("#three-samples");
    page.wait_for_text("#finding", &format!("The samples give {rho}, "));
    assert!(!page.text("#sample-tables").contains('…'));

    show(&page, "rankings");
    let name = page.text("h1");
    page.click_text("#sample option", "Medicine");
    until(|| page.text("h1"), |other| *other != name && page.address().contains("medicine.json"));
}

use serde_json::Value;
use termsift_browser_tests::{Key, Page, Site, in_repository, termsift, until};

use crate::common::*;

fn plot(measure: &str) -> String {
    format!(".ranked-plot[data-measure={measure}]")
}

#[test]
fn main_path_from_the_sample_to_ones_own_ranked_terms() {
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    page.wait_for_text("h1", "Computer networking");
    page.wait_for(&row("ip address"));
    for measure in MEASURES {
        page.wait_for(&format!("{} .plot-area svg polyline", plot(measure)));
    }

    page.upload("#add-files", &[("heating.txt", HEATING)]);
    for (key, frequency) in [("heat pump", "4"), ("buffer tank", "3"), ("compressor", "2")] {
        assert_eq!(page.text(&format!("{} td", row(key))), frequency, "{key}");
    }
    assert_eq!(page.count(&row("ip address")), 0, "the sample makes way");
    page.wait_for_text("main", "1 document ");

    page.click("button[data-sort=freq]");
    until(
        || keys(&page),
        |keys| keys.starts_with(&["heat pump", "buffer tank", "compressor"].map(String::from)),
    );
    page.fill("#search", "TANK");
    until(|| keys(&page), |keys| keys == &["buffer tank"]);
    page.wait_for_text("#row-count", "1 row");
    page.click(&format!("{} th button", row("buffer tank")));
    page.wait_for_text("#term h2", "buffer tank");
    page.wait_for("#term math.with-numbers");
    assert_no_broken_numbers(&page);

    page.wait_for("main[data-saved=true]");
    page.reload();
    until(|| keys(&page), |keys| keys == &["buffer tank"]);
    page.fill("#search", "");
    page.wait_for(&row("heat pump"));
    let sent = site.requests();
    assert!(
        sent.iter().all(|request| request.starts_with("GET ") && !request.contains("tank")),
        "{sent:?}"
    );
}

#[test]
fn main_path_through_plots_matrix_and_sorting() {
    let page = open_small("rankings", "");
    page.wait_for(&format!("{} .plot-area svg polyline", plot("ot")));
    page.point_at(&format!("{} .plot-area", plot("ot")));
    let labels = || page.texts(".ranked-plot .plot-label strong");
    let marked =
        until(labels, |terms| terms.len() == 4 && terms.iter().all(|term| *term == terms[0]));
    page.wait_for_text("#terms tr.lit th", &marked[0]);

    page.click("#matrix button[data-pair='ot ncv']");
    page.wait_for("#pair .plot-area svg");
    let favoured = "#pair .disagreements:first-of-type tbody td.number";
    let ranks = until(|| numbers(&page, favoured), |ranks| !ranks.is_empty());
    assert!(
        ranks.chunks(2).all(|by| by[0] < by[1]),
        "OT's favourites rank higher by OT: {ranks:?}"
    );

    for (column, measure) in MEASURES.iter().enumerate().rev() {
        page.click(&format!("button[data-sort={measure}]"));
        let cells = format!("{ROWS} td:nth-of-type({})", column + 3);
        page.each::<()>("#terms .windowed", "void node.scrollTo(0, 0)");
        until(
            || numbers(&page, &format!("{cells} .rank")),
            |ranks| ranks.first() == Some(&1.0) && ranks.is_sorted(),
        );
        assert!(numbers(&page, &format!("{cells} .score")).iter().rev().is_sorted(), "{measure}");
    }
    page.click("button[data-sort=ot]");
    page.wait_for("th[aria-sort=ascending] [data-sort=ot]");
    until(
        || numbers(&page, &format!("{ROWS} td:nth-of-type(3) .score")),
        |scores| scores.len() > 5 && scores.is_sorted(),
    );
}

#[test]
fn the_page_ranks_as_the_command_line_does() {
    let sample = in_repository("static/sample");
    let expected: Value =
        serde_json::from_str(&termsift(&["rank", sample.to_str().unwrap(), "--format", "json"]))
            .unwrap();
    let page = Page::open("#/rankings?corpus=sample.json&top=all");
    let first = keys(&page);
    for (key, candidate) in first.iter().zip(expected["candidates"].as_array().unwrap()) {
        assert_eq!(candidate["key"], **key);
        for (measure, shown) in MEASURES.iter().zip(page.texts(&format!("{} .score", row(key)))) {
            assert!(
                rounds_to(candidate["scores"][measure].as_f64().unwrap(), &shown),
                "{shown} for {candidate}"
            );
        }
    }
    let rho = page.text("#matrix button[data-pair='ot th']");
    assert!(
        rounds_to(expected["spearman"]["ot"]["th"].as_f64().unwrap(), &rho),
        "{rho} against {}",
        expected["spearman"]
    );

    let exported: Value = serde_json::from_slice(&export(&page, "JSON").1).unwrap();
    let [ours, theirs] =
        [&exported, &expected].map(|report| report["candidates"].as_array().unwrap());
    assert_eq!(ours.len(), theirs.len());
    for (ours, theirs) in ours.iter().zip(theirs) {
        assert_eq!((&ours["key"], &ours["freq"]), (&theirs["key"], &theirs["freq"]));
        for measure in MEASURES {
            let [here, there] =
                [ours, theirs].map(|candidate| candidate["scores"][measure].as_f64().unwrap());
            assert!(
                (here - there).abs() <= 1e-9 * there.abs().max(1.0),
                "{measure}: {ours} against {theirs}"
            );
        }
    }
}

#[test]
fn a_plot_is_walked_by_keyboard_and_saved_as_svg_and_png() {
    let page = open_small("rankings", "&top=all");
    let first = page.text(&format!("{ROWS} th button"));
    page.focus(&format!("{} .plot-area.pickable", plot("ot")));
    page.press(Key::Home);
    page.wait_for_text(&format!("{} .plot-label", plot("ot")), &format!("{first}rank 1 "));
    page.press(Key::Enter);
    page.wait_for_text("#term h2", &first);

    let svg = saved_text(&page, &format!("{} [data-format=SVG]", plot("th")));
    assert!(!svg.contains("var(--"), "the file needs no stylesheet");
    let texts = xml_texts(&page, &svg, "text");
    for line in ["Candidates ranked by TH (Termhood)", "Corpus: Small. Settings: top=all."] {
        assert!(texts.iter().any(|text| text.trim().starts_with(line)), "{texts:?}");
    }
    let (name, png) = page.download(&format!("{} [data-format=PNG]", plot("th")));
    assert!(name.ends_with(".png") && png.starts_with(b"\x89PNG"), "{name}");
    assert!(
        u32::from_be_bytes(png[16..20].try_into().unwrap()) >= 1200,
        "it is wide enough for a slide"
    );
}

#[test]
fn a_cancelled_upload_leaves_the_project_as_it_was() {
    let page = open_heating();
    let before = keys(&page);
    let prose = networking_paths().map(|path| std::fs::read_to_string(path).unwrap()).join("\n\n");
    let huge = prose.repeat(3_000_000 / prose.split_whitespace().count());
    page.upload("#add-files", &[("huge.txt", huge)]);
    page.wait_for(".progress progress[value]");
    page.click("#cancel");
    page.wait_for_none(".progress");
    page.wait_for_text("main[data-ready=true]", "1 document ");
    assert_eq!(keys(&page), before);

    page.upload(
        "#add-files",
        &[("more.txt", "The expansion valve leaks. Replace the expansion valve.")],
    );
    page.wait_for(&row("expansion valve"));
    page.wait_for_text("main", "2 documents ");
}

#[test]
fn a_crashed_engine_is_reported_and_trying_again_recovers() {
    let site = small_site();
    let loader =
        std::fs::read_to_string(termsift_browser_tests::site_dir().join("engine_loader.js"))
            .unwrap();
    let trap = "globalThis.trap = new BroadcastChannel('crash'); trap.onmessage = () => { throw new Error('crashed on purpose') };";
    site.put("engine_loader.js", format!("{trap}{loader}"));
    let page = Page::of(site, &format!("#/rankings?{SMALL}"));
    let before = keys(&page);

    page.run::<()>("new BroadcastChannel('crash').postMessage('')", &[]);
    until(|| page.count(".notice.error .retry"), |&buttons| buttons == 1);
    assert!(page.take_faults().contains("crashed on purpose"));
    page.click(".notice .retry");
    page.wait_for_none(".notice.error");
    page.click(&format!("{} th button", row(&before[1])));
    page.wait_for("#term math.result");
    assert_eq!(keys(&page)[..5], before[..5]);
}

use serde_json::Value;
use termsift_browser_tests::{Key, Page, termsift, until};

use crate::common::*;

#[track_caller]
fn expect_listed(page: &Page, status: &str, expected: &[&String]) {
    page.click_text("#status button", status);
    let listed = || page.each::<String>(LISTED, "node.dataset.key");
    until(listed, |keys| {
        keys.len() == expected.len() && expected.iter().all(|key| keys.contains(key))
    });
}

#[test]
fn verdicts_are_given_by_keyboard_undone_and_still_there_after_a_reload() {
    let page = open_small("review", "");
    let [first, second, third, fourth] = ['a', 'r', 'a', 'r'].map(|verdict| judge(&page, verdict));
    page.wait_for_text("#tally", "2 accepted, 2 rejected");
    page.press('u');
    page.wait_for_text("#tally", "2 accepted, 1 rejected");
    page.wait_for(&format!("{LISTED}[aria-current][data-key='{fourth}']"));
    page.press(Key::Down);
    page.wait_for(&format!("{LISTED}[data-key='{fourth}'] + [aria-current]"));
    page.fill("#note", "a rare remark");
    page.wait_for_text("#tally", "2 accepted, 1 rejected");

    page.wait_for("main[data-saved=true]");
    page.reload();
    expect_listed(&page, "Accepted", &[&first, &third]);
    expect_listed(&page, "Rejected", &[&second]);
}

#[test]
fn verdicts_that_outrun_the_refitting_each_reach_a_row_of_their_own() {
    let page = open_small("review", "&candidates=wide");
    page.wait_for(&format!("{LISTED}[aria-current]"));
    page.press_each("aarararaar");
    page.wait_for_text("#tally", "6 accepted, 4 rejected");
    page.press_each("uuu");
    page.wait_for_text("#tally", "4 accepted, 3 rejected");
}

#[test]
fn review_opens_on_folded_noun_phrases_of_the_wide_set() {
    let page = open_empty();
    let text =
        "The gearbox hums. The gearbox leaks. The hydraulic gearbox is old. We oil the gear box.";
    page.upload("#add-files", &[("gears.txt", text)]);
    page.wait_for(&row("gear box"));
    show(&page, "review");
    page.wait_for_text(&format!("{LISTED}[data-key=gearbox]"), "gear box");
    assert_eq!(page.count(&format!("{LISTED}[data-key=hydraulic]")), 0);
    page.click_text("#review-pos option", "adjectives");
    page.wait_for(&format!("{LISTED}[data-key=hydraulic]"));
}

#[test]
fn the_page_and_the_command_export_the_same_under_ot_plus_filters_lists_and_folding() {
    let page = open_small("review", "&theta=0.5");
    let [accepted, _] = ['a', 'r'].map(|verdict| judge(&page, verdict));
    page.click("#open-lists");
    page.fill("#stop-list", "packet");
    page.fill("#known-terms", "firewall");
    page.click("#lists-done");
    page.click_text("#status button", "All");
    page.click("#more-filters");
    page.fill("#review-freq", "2");
    page.settle();
    let exports = ["CSV", "TBX"].map(|format| {
        page.click("#export");
        page.click_text("#export-extent button", "As filtered");
        String::from_utf8(save_export(&page, format).1).unwrap()
    });
    projects(&page);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("work.termsift");
    std::fs::write(&path, page.download(".save-project").1).unwrap();

    assert!(exports[0].lines().count() > 50 && exports[0].to_lowercase().contains(&accepted));
    for (format, exported) in ["csv", "tbx"].into_iter().zip(exports) {
        let flags = ["--measure", "ot-plus", "--min-freq", "2", "--format", format];
        assert_eq!(termsift(&[&["rank", path.to_str().unwrap()], &flags[..]].concat()), exported);
    }
}

#[test]
fn on_a_phone_the_verdicts_are_on_the_first_screen() {
    let page = open_small("review", "");
    let phone =
        serde_json::json!({ "width": 390, "height": 664, "deviceScaleFactor": 1, "mobile": false });
    page.devtools("Emulation.setDeviceMetricsOverride", phone);
    page.wait_for("#accept");
    let bottoms: Vec<f64> = page.each("#accept, #reject", "node.getBoundingClientRect().bottom");
    assert!(bottoms.iter().all(|&bottom| bottom < 664.0), "{bottoms:?}");
}

#[test]
fn variants_fold_unless_their_verdicts_differ() {
    let page = open_empty();
    let text = "The gearbox hums. The gearbox leaks. The gearbox is old. We oil the gear box.";
    page.upload("#add-files", &[("gears.txt", text)]);
    page.wait_for(&row("gear box"));
    page.click_text("#terms label", "Fold variants");
    page.wait_for_none(&row("gear box"));
    assert_eq!(page.text(&format!("{} td", row("gearbox"))), "4");
    page.click_text("#terms label", "Fold variants");

    show(&page, "review");
    for (key, verdict) in [("gearbox", "#accept"), ("gear box", "#reject")] {
        page.click(&format!("{LISTED}[data-key='{key}']"));
        page.wait_for_text("#in-hand h2", key);
        page.click(verdict);
    }
    page.click("#more-filters");
    page.click_text("label", "Fold variants");
    expect_listed(&page, "Rejected", &[&"gear box".into()]);
    let tbx = String::from_utf8(export(&page, "TBX").1).unwrap();
    assert_eq!(xml_texts(&page, &tbx, "term"), ["gearbox"]);
}

#[test]
fn a_file_dropped_on_the_stop_list_hides_its_terms_and_is_no_document() {
    let page = open_heating();
    show(&page, "review");
    page.click("#open-lists");
    page.wait_for("#stop-list");
    let drop = "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['Heat pumps'], 'stop.txt'));
        const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector('#stop-list').dispatchEvent(drop)";
    page.run::<()>(drop, &[]);
    until(|| page.property("#stop-list", "value"), |list| list == "heat pumps");
    page.click("#lists-done");
    show(&page, "rankings");
    page.wait_for_text("main[data-ready=true]", "1 document ");
    assert!(!keys(&page).contains(&"heat pump".into()));
}

#[test]
fn when_storage_is_full_the_page_says_so_and_offers_the_file() {
    let page = open_small("review", "");
    page.run::<()>(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
        &[],
    );
    let accepted = judge(&page, 'a');
    page.wait_for_text(".notice.error", "storage is full");
    let file: Value = serde_json::from_str(&saved_text(&page, ".notice .save-project")).unwrap();
    assert!(
        file["content"]["concepts"].to_string().to_lowercase().contains(&accepted),
        "{accepted}"
    );
}

#[test]
fn a_saved_project_opens_the_same_in_a_browser_with_empty_storage() {
    let page = open_heating();
    page.click("#open-settings");
    page.fill("#set-theta", "0.25");
    page.click("#settings .close");
    show(&page, "review");
    let [accepted, rejected] = ['a', 'r'].map(|verdict| judge(&page, verdict));
    expect_listed(&page, "Accepted", &[&accepted]);
    page.fill("#note", "Checked with Zoë");
    show(&page, "rankings");
    let table = until(|| page.texts(ROWS), |rows| !rows.is_empty());
    projects(&page);
    let (name, file) = page.download(".save-project");
    drop(page);

    let page = open_small("corpus/projects", "");
    page.wait_for_text(".empty", "None yet");
    page.upload("#import-project", &[(&name, &file)]);
    until(|| page.address(), |address| address.contains("theta=0.25"));
    show(&page, "rankings");
    until(|| page.texts(ROWS), |rows| *rows == table);
    show(&page, "review");
    expect_listed(&page, "Rejected", &[&rejected]);
    expect_listed(&page, "Accepted", &[&accepted]);
    until(|| page.property("#note", "value"), |note| note == "Checked with Zoë");
    projects(&page);
    assert_eq!(saved_text(&page, ".save-project").as_bytes(), file);

    let mut later: Value = serde_json::from_slice(&file).unwrap();
    later["version"] = 99.into();
    page.upload("#import-project", &[("later.termsift", later.to_string())]);
    assert!(
        page.wait_for_text(".notice.error", "later.termsift").contains("a later Termsift saved it")
    );
    page.upload("#import-project", &[("cut.termsift", &file[..file.len() / 2])]);
    assert!(page.wait_for_text(".notice.error", "cut.termsift").contains("cut short"));
    show(&page, "review");
    page.wait_for_text("#tally", "1 accepted, 1 rejected");
}

#[test]
fn two_tabs_that_change_one_project_at_once_lose_no_verdict() {
    let page = open_heating();
    show(&page, "review");
    page.wait_for("main[data-saved=true]");
    // This tab stays deaf to the other, as it would be for a moment.
    page.run::<()>("Object.defineProperty(document, 'hidden', { value: true })", &[]);
    let first_tab = page.tab();
    page.open_tab("#/review");
    let accepted = judge(&page, 'a');
    page.wait_for("main[data-saved=true]");

    page.switch_to(&first_tab);
    let rejected = judge(&page, 'r');
    page.wait_for_text(".notice", "Another tab has changed");
    page.wait_for("main[data-saved=true]");
    page.reload();
    expect_listed(&page, "Rejected", &[&rejected]);
    projects(&page);
    until(|| page.count("#projects li"), |&projects| projects == 2);
    page.click("#projects .open");
    show(&page, "review");
    expect_listed(&page, "Accepted", &[&accepted]);
}

#[test]
fn every_export_format_holds_the_accepted_terms_and_no_others() {
    let page = open_heating();
    show(&page, "review");
    for (search, verdict, tally) in
        [("buffer tank", "#reject", "1 rejected"), ("heat pump", "#accept", "1 accepted")]
    {
        page.fill("#review-search", search);
        page.wait_for_text("#in-hand h2", search);
        page.click(verdict);
        page.wait_for_text("#tally", tally);
    }
    page.click("#export");
    page.wait_for_text("#export-extent [aria-pressed=true]", "Accepted (1)");
    page.wait_for_text("#export-save", "Save 1 concept");
    page.click_text("#export-layout option", "Candidates");
    page.wait_for_text("#export-save", "Save 1 term");
    let formats = page.texts("#export-format option");
    page.click("#export-dialog .close");

    let mut extensions = Vec::new();
    for format in formats {
        let (name, bytes) = export_as(&page, "Candidates", &format);
        let (extension, text) =
            (name.rsplit('.').next().unwrap().to_owned(), String::from_utf8_lossy(&bytes));
        match extension.as_str() {
            "json" => {
                let json: Value = serde_json::from_str(&text).unwrap();
                assert_eq!(json["settings"]["status"], "accepted");
                let candidates = &json["candidates"];
                assert_eq!(
                    (&candidates[0]["key"], &candidates[0]["freq"]),
                    (&"heat pump".into(), &4.into())
                );
                assert!(candidates[1].is_null());
            }
            "tbx" => assert_eq!(xml_texts(&page, &text, "term"), ["heat pump"], "{format}"),
            "xlsx" => {
                let folder = tempfile::tempdir().unwrap();
                let path = folder.path().join(&name);
                std::fs::write(&path, &bytes).unwrap();
                let read = termsift(&[
                    "rank",
                    path.to_str().unwrap(),
                    "--text-column",
                    "term",
                    "--format",
                    "csv",
                ]);
                assert!(read.contains("heat pump") && !read.contains("tank"), "{read}");
            }
            _ => assert!(
                text.lines().count() == 2 && text.lines().nth(1).unwrap().contains("heat pump"),
                "{text}"
            ),
        }
        extensions.push(extension);
    }
    extensions.sort();
    assert_eq!(extensions, ["csv", "json", "tbx", "tbx", "tsv", "xlsx"]);
}

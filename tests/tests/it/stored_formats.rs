//! What a release stored must open in every later one.

use serde_json::Value;
use termsift_browser_tests::{Page, in_repository, until};

use crate::common::*;

const PROJECT: &str = "crates/project/tests/fixtures/project-v1.termsift";

#[track_caller]
fn expect_the_whole_project(page: &Page) {
    until(
        || page.address(),
        |address| address.contains("theta=0.5") && address.contains("contrast-mode=both"),
    );
    page.go("#/corpus");
    until(
        || page.texts(".documents .read"),
        |names| names == &["blades.txt", "gears.conllu", "town.txt"],
    );
    show(page, "rankings");
    page.wait_for_text("h1", "Turbines à l’essai");
    assert_eq!(page.text(&format!("{} td", row("rotor blade"))), "2");
    page.wait_for(&row("quality of service"));
    show(page, "evaluate");
    page.wait_for_text(".view-head", "gold.txt");
    show(page, "review");
    page.wait_for_text("#tally", "1 accepted, 1 rejected");
    page.click_text("#status button", "Accepted");
    until(|| page.property("#note", "value"), |note| note == "Checked <twice>");
    page.go("#/unithood/counts");
    page.wait_for("input[name=source][value=enwiki]:checked");
}

#[test]
fn a_project_file_of_the_first_version_opens_whole() {
    let page = open_small("corpus/projects", "");
    page.upload_paths("#import-project", &[in_repository(PROJECT)]);
    expect_the_whole_project(&page);
}

/// The fixture has each IndexedDB store's keys and values, as that version left them after opening [`PROJECT`].
fn expect_storage_to_open(version: u32) {
    let stores =
        std::fs::read(in_repository(format!("tests/fixtures/storage-v{version}.json"))).unwrap();
    let page = open_small("corpus/projects", "");
    // The database is made anew, so that a later release has to upgrade it.
    let seed = "return (async stores => {
        const done = request => new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
        await done(indexedDB.deleteDatabase('termsift'));
        const opening = indexedDB.open('termsift', arguments[1]);
        opening.onupgradeneeded = () => Object.entries(stores).forEach(([name, entries]) => {
            const store = opening.result.createObjectStore(name);
            entries.forEach(({ key, value }) => store.put(value, key));
        });
        await done(opening);
        opening.result.close();
    })(arguments[0])";
    page.wait_for_text(".empty", "None yet");
    page.run::<()>(seed, &[serde_json::from_slice::<Value>(&stores).unwrap(), version.into()]);
    page.reload();
    page.wait_for_text("#projects li", "Turbines à l’essai");
    page.click("#projects .open");
    // A save leaves new records beside the old.
    until(|| page.property("#project-name", "value"), |name| name == "Turbines à l’essai");
    for name in ["Renamed", "Turbines à l’essai"] {
        page.fill("#project-name", name);
        page.wait_for_text("#projects h3", name);
    }
    page.reload();
    expect_the_whole_project(&page);
}

#[test]
fn browser_storage_of_version_1_opens_whole() {
    expect_storage_to_open(1);
}

#[test]
fn browser_storage_of_version_2_opens_whole() {
    expect_storage_to_open(2);
}

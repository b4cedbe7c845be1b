use termsift_browser_tests::{Page, Site, in_repository, site_dir};

use crate::common::*;

#[test]
fn after_one_visit_the_page_starts_and_ranks_without_its_server() {
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    wait_until_kept(&page);
    drop(site);

    page.reload();
    page.wait_for(&row("ip address"));
    page.upload("#add-files", &[("heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
    let zip =
        std::fs::read(in_repository("crates/read/tests/fixtures/formats/sample.zip")).unwrap();
    page.drop_files("main", &[("boat.zip", zip)]);
    page.click("#add-to-project");
    page.wait_for(&row("bilge pump"));
}

#[test]
fn an_update_arrives_whole_or_not_at_all_and_keeps_the_project() {
    // Two files, and the SHA-256 of their new text, "abc".
    const CHANGED: [&str; 2] = ["tiny/home.txt", "tiny/town.txt"];
    const HASH: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    page.upload("#add-files", &[("heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
    page.wait_for("main[data-saved=true]");
    wait_until_kept(&page);
    let are_new = || {
        let script = "return fetch(arguments[0]).then(response => response.text())";
        CHANGED.map(|name| page.run::<String>(script, &[name.into()]) == "abc")
    };
    let install = || {
        let script = "return navigator.serviceWorker.ready.then(async registration => {
            await registration.update();
            const worker = registration.installing;
            return worker && new Promise(done => worker.onstatechange = () => done(worker.state));
        })";
        page.run::<Option<String>>(script, &[])
    };

    let worker = std::fs::read_to_string(site_dir().join("service-worker.js")).unwrap();
    let hashes = CHANGED.map(|name| format!("FILES['{name}'] = '{HASH}';")).concat();
    site.put("service-worker.js", worker + &hashes);
    site.put(CHANGED[0], "abc");
    assert_eq!(install().as_deref(), Some("redundant"), "half an update is refused");
    assert_eq!(are_new(), [false, false]);

    site.put(CHANGED[1], "abc");
    assert_eq!(install().as_deref(), Some("installed"));
    assert_eq!(are_new(), [false, false], "an open tab keeps its version");
    page.reload();
    assert_eq!(are_new(), [true, true]);
    page.wait_for(&row("heat pump"));
}

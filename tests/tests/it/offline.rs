use termsift_browser_tests::{Page, Site, until};

use crate::common::*;

#[test]
fn after_one_visit_the_page_starts_and_ranks_without_its_server() {
    let site = Site::start();
    let page = Page::at(&site.url(), "");
    until(
        || page.run::<bool>("return navigator.serviceWorker.controller != null", &[]),
        |&is_kept| is_kept,
    );
    drop(site);

    page.reload();
    page.wait_for(&row("ip address"));
    page.upload("#add-files", &[("heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
}

//! Back, Forward, reloads, links and other tabs lose no work and change none.

use termsift_browser_tests::{Key, Page, until};

use crate::common::*;

/// The sample, then a project of [`HEATING`] in its place.
fn own_project() -> Page {
    let page = open_sample("rankings");
    page.drop_files("main", &[("heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
    page
}

fn theta(page: &Page) -> Option<String> {
    page.settle();
    parameter(page, "theta")
}

#[test]
fn back_twice_and_forward_twice_return_to_the_project_and_its_verdicts() {
    let page = own_project();
    show(&page, "review");
    judge(&page, 'a');
    page.traverse(-1);
    page.traverse(-1);
    page.wait_for_text(".view.rankings", "A model-written sample: 3 documents");
    page.wait_for(ROWS);
    page.wait_for_none(&row("heat pump"));
    page.traverse(1);
    page.traverse(1);
    page.wait_for_text("#tally", "1 accepted");
    page.reload();
    page.wait_for_text("#tally", "1 accepted");
    expect_documents(&page, &["heating.txt"]);
}

#[test]
fn back_keeps_the_settings_and_gives_no_project_those_of_another() {
    let page = own_project();
    show(&page, "corpus");
    page.upload("#contrast-files", &[("town.txt", "People cross the bridge in the town.")]);
    set_theta(&page, "0.5");
    page.traverse(-1);
    page.wait_for(".view.rankings");
    assert_eq!(theta(&page).as_deref(), Some("0.5"));
    assert_eq!(parameter(&page, "contrast-mode").as_deref(), Some("own"));

    projects(&page);
    page.click("#new-project");
    page.drop_files("main", &[("boat.txt", PUMPS)]);
    page.settle();
    open_project(&page, "heating");
    assert_eq!(theta(&page).as_deref(), Some("0.5"));
    page.traverse(-1);
    until(|| page.property("#project-name", "value"), |name| name == "boat");
    page.reload();
    assert_eq!((theta(&page), parameter(&page, "contrast-mode")), (None, None));
}

#[test]
fn a_link_only_offers_its_settings_to_a_project_that_holds_work() {
    let page = own_project();
    set_theta(&page, "0.5");
    page.go("#/models?theta=2");
    page.wait_for_text(".notice", "theta = 2");
    assert_eq!(theta(&page).as_deref(), Some("0.5"));
    page.click(".notice .use-settings");
    assert_eq!(theta(&page).as_deref(), Some("2"));
    page.click("#undo-last");
    assert_eq!(theta(&page).as_deref(), Some("0.5"));
}

#[test]
fn both_ends_of_a_link_learn_that_documents_do_not_travel() {
    let page = own_project();
    page.click("#share");
    page.wait_for_text("#share-dialog", "do not travel");
    let (address, (name, file)) = (page.address(), page.download("#share-dialog .save-project"));
    drop(page);

    let receiver = Page::open(&address);
    receiver.wait_for_text("#absent", "never travel");
    assert_eq!(receiver.count(ROWS), 0);
    receiver.reload();
    receiver.upload("#absent #import-project", &[(&name, file)]);
    receiver.wait_for(&row("heat pump"));
}

#[test]
fn no_verdict_is_taken_while_another_project_is_on_its_way() {
    let page = open_sample("review");
    page.wait_for(&format!("{LISTED}[aria-current]"));
    // In one turn of the page, so that no machine is quick enough to have the new project ready.
    let script = "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], 'heating.txt'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        return (async () => {
            do {
                await new Promise(done => setTimeout(done));
                if (document.querySelector('main[data-ready=true]')) return;
                document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', bubbles: true }));
            } while (true);
        })()";
    page.run::<()>(script, &[HEATING.into()]);
    page.wait_for(&format!("{LISTED}[data-key='heat pump']"));
    page.wait_for_text("#tally", "0 accepted");
    projects(&page);
    until(|| page.texts("#projects h3"), |names| names == &["heating"]);
}

#[test]
fn a_double_click_removes_one_document_and_undo_outlives_the_view() {
    let page = open_small("corpus", "");
    page.wait_for(".documents .remove");
    page.double_click(".documents .remove");
    page.wait_for_text("#outcome", "Removed firewalls.txt");
    expect_documents(&page, &["layers.txt", "tcp-and-udp.txt"]);
    show(&page, "models");
    page.click("#undo-last");
    expect_documents(&page, &["firewalls.txt", "layers.txt", "tcp-and-udp.txt"]);
}

#[test]
fn a_sample_that_was_saved_as_a_file_keeps_its_verdicts_when_a_document_joins() {
    let page = open_sample("review");
    judge(&page, 'a');
    projects(&page);
    let (name, file) = page.download(".save-project");
    page.upload("#import-project", &[(&name, file)]);
    page.wait_for_text("#outcome", "Opened");
    page.drop_files("main", &[("heating.txt", HEATING)]);
    page.wait_for_text("#outcome", "Added heating.txt");
    show(&page, "review");
    page.wait_for_text("#tally", "1 accepted");
}

#[test]
fn a_note_survives_a_reload_that_storage_has_no_time_for() {
    let page = open_small("review", "");
    page.click("#note");
    page.run::<()>("IDBFactory.prototype.open = () => new EventTarget()", &[]);
    page.press_each("ask the client");
    page.reload();
    until(|| page.property("#note", "value"), |note| note == "ask the client");
}

#[test]
fn a_missed_term_is_added_by_enter_alone_and_the_keys_go_back_to_the_list() {
    let page = open_small("review", "");
    page.wait_for(&format!("{LISTED}[aria-current]"));
    page.click("#add-term");
    page.press_each("flying chan");
    page.click("h1");
    page.click("#add-term");
    page.press_each(&format!("nel{}", Key::Enter));
    page.wait_for_text("#tally", "1 accepted, 0 rejected");
    page.press_each("aar");
    page.wait_for_text("#tally", "3 accepted, 1 rejected");
    page.press_each("uuuu");
    page.wait_for_text("#tally", "0 accepted, 0 rejected");
}

#[test]
fn a_tab_that_only_looks_forks_nothing_and_each_tab_takes_up_the_others_work() {
    let page = own_project();
    show(&page, "review");
    page.settle();
    let first = page.tab();
    let second = page.open_tab("#/rankings");
    show(&page, "review");
    page.switch_to(&first);
    judge(&page, 'a');
    page.settle();
    page.switch_to(&second);
    page.wait_for_text("#tally", "1 accepted, 0 rejected");
    page.settle();
    judge(&page, 'r');
    page.settle();
    page.switch_to(&first);
    page.wait_for_text("#tally", "1 accepted, 1 rejected");
    projects(&page);
    until(|| page.texts("#projects h3"), |names| names == &["heating"]);
}

#[test]
fn the_address_holds_a_lists_filters_and_back_closes_the_term_panel() {
    let page = open_small("review", "");
    page.fill("#review-search", "packet");
    page.click_text("#status button", "All");
    page.reload();
    assert_eq!(page.property("#review-search", "value"), "packet");
    page.wait_for_text("#status [aria-pressed=true]", "All");
    page.click("#why");
    page.wait_for("#term");
    page.traverse(-1);
    page.wait_for_none("#term");
    assert_eq!(page.property("#review-search", "value"), "packet");
    assert_eq!(parameter(&page, "candidates"), None, "finding terms sets nothing");
}

#[test]
fn a_deleted_project_can_be_brought_back() {
    let page = own_project();
    page.settle();
    projects(&page);
    page.click("#projects .delete");
    page.click("#confirm-delete");
    page.wait_for_text(".empty", "None yet");
    page.click("#outcome .undo");
    page.settle();
    page.reload();
    expect_documents(&page, &["heating.txt"]);
}

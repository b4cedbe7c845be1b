//! Texts, and ways to read the page, that several views' tests share.

use std::path::PathBuf;

use termsift_browser_tests::{Page, Site, in_repository, until};

pub(crate) const MEASURES: [&str; 4] = ["ot", "th", "cw", "ncv"];
pub(crate) const ROWS: &str = "#terms tbody tr[data-key]";

/// "Heat pump" stands four times as a whole phrase, "buffer tank" three times, and "compressor" twice.
pub(crate) const HEATING: &str = "The heat pump warms the house. A heat pump needs a compressor. \
    The buffer tank is full of water.\n\nWe connected the heat pump to the buffer tank. \
    Heat pumps are quiet. The compressor is loud. An installer drains the buffer tank.";

/// A few of the sample's documents: real prose, and quick to analyse.
pub(crate) const NETWORKING: [&str; 3] =
    ["sample/firewalls.txt", "sample/layers.txt", "sample/tcp-and-udp.txt"];
pub(crate) const SMALL: &str = "corpus=small.json";

pub(crate) fn networking_paths() -> [PathBuf; 3] {
    NETWORKING.map(|name| in_repository("static").join(name))
}

/// The built site, with [`NETWORKING`] as the corpus that [`SMALL`] names.
pub(crate) fn small_site() -> Site {
    let site = Site::start();
    site.put(
        "small.json",
        serde_json::json!({ "name": "Small", "documents": NETWORKING }).to_string(),
    );
    site
}

/// Opens a view of the small corpus. `more` continues the address, as in `&theta=2`.
pub(crate) fn open_small(view: &str, more: &str) -> Page {
    Page::of(small_site(), &format!("#/{view}?{SMALL}{more}"))
}

/// The Rankings view of a new project.
pub(crate) fn open_empty() -> Page {
    let page = open_small("corpus/projects", "");
    page.click("#new-project");
    show(&page, "rankings");
    page.wait_for_text(".card.empty", "no documents");
    page
}

/// The Rankings view of a project that holds only [`HEATING`].
pub(crate) fn open_heating() -> Page {
    let page = open_empty();
    page.upload("#add-files", &[("heating.txt", HEATING)]);
    page.wait_for(&row("heat pump"));
    page
}

pub(crate) fn show(page: &Page, view: &str) {
    let tab = format!(".bar nav a[data-view={view}]");
    if page.count(&tab) == 0 {
        page.click("#ways-in a:not([aria-current])");
    }
    page.click(&tab);
    page.wait_for(&format!(".view.{view}"));
}

pub(crate) fn row(key: &str) -> String {
    format!("#terms tbody tr[data-key='{key}']")
}

/// The keys of the rows that the table has drawn, once it has any.
#[track_caller]
pub(crate) fn keys(page: &Page) -> Vec<String> {
    until(|| page.each(ROWS, "node.dataset.key"), |keys| !keys.is_empty())
}

#[track_caller]
pub(crate) fn number(shown: &str) -> f64 {
    shown
        .replace(',', "")
        .replace('−', "-")
        .parse()
        .unwrap_or_else(|_| panic!("{shown:?} is not a number"))
}

pub(crate) fn numbers(page: &Page, selector: &str) -> Vec<f64> {
    page.texts(selector).iter().map(|text| number(text)).collect()
}

/// Whether `shown` is `value`, rounded to the digits that it has.
pub(crate) fn rounds_to(value: f64, shown: &str) -> bool {
    let decimals = shown.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    (number(shown) - value).abs() <= 0.5001 * 0.1_f64.powi(decimals as i32)
}

#[track_caller]
pub(crate) fn assert_no_broken_numbers(page: &Page) {
    let markup = page.property("#app", "innerHTML");
    assert!(
        !markup.contains("NaN") && !markup.contains(">inf") && !markup.contains("Infinity"),
        "at {}",
        page.address()
    );
}

pub(crate) fn saved_text(page: &Page, button: &str) -> String {
    String::from_utf8(page.download(button).1).expect("the file is UTF-8")
}

/// Saves the terms in the format whose label starts with `format`.
pub(crate) fn export(page: &Page, format: &str) -> (String, Vec<u8>) {
    page.click("#export");
    save_export(page, format)
}

/// The same in a layout of one's choice.
pub(crate) fn export_as(page: &Page, layout: &str, format: &str) -> (String, Vec<u8>) {
    page.click("#export");
    page.click_text("#export-layout option", layout);
    save_export(page, format)
}

/// The same from a dialog that is open already.
pub(crate) fn save_export(page: &Page, format: &str) -> (String, Vec<u8>) {
    page.click_text("#export-format option", format);
    let file = page.download("#export-save");
    page.wait_for_none("#export-dialog");
    file
}

/// The text of each element of this name, in a document that must be well formed.
pub(crate) fn xml_texts(page: &Page, xml: &str, element: &str) -> Vec<String> {
    let script = "const xml = new DOMParser().parseFromString(arguments[0], 'application/xml');
        if (xml.querySelector('parsererror')) throw new Error(xml.querySelector('parsererror').textContent);
        return [...xml.getElementsByTagName(arguments[1])].map(node => node.textContent)";
    page.run(script, &[xml.into(), element.into()])
}

/// Has the Term panel explain a measure, once all of its tabs are there.
#[track_caller]
pub(crate) fn explain(page: &Page, measure: &str) {
    page.wait_for("#term .measure-tabs [data-measure=ot-plus]");
    page.click(&format!("#term .measure-tabs [data-measure={measure}]"));
    page.wait_for(&format!("#term .explanation[data-measure={measure}]"));
}

pub(crate) fn dismiss_notices(page: &Page) {
    until(|| page.each::<()>(".notices [aria-label=Dismiss]", "node.click()"), Vec::is_empty);
}

pub(crate) const PUMPS: &str =
    "The bilge pump is wet. We clean the bilge pump and the sea valve. The sea valve leaks.";

/// Selects the first occurrence of `words` in an element, as a drag of the mouse would.
pub(crate) fn select_words(page: &Page, selector: &str, words: &str) {
    let script = "const [holder, words] = [document.querySelector(arguments[0]), arguments[1]];
        const start = holder.textContent.indexOf(words);
        const point = offset => {
            const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
            while (texts.nextNode() && offset >= texts.currentNode.length) offset -= texts.currentNode.length;
            return [texts.currentNode, offset];
        };
        getSelection().setBaseAndExtent(...point(start), ...point(start + words.length));
        holder.dispatchEvent(new MouseEvent('mouseup', { bubbles: true }))";
    page.wait_for_text(selector, words);
    page.run::<()>(script, &[selector.into(), words.into()]);
}

/// The list of Review.
pub(crate) const LISTED: &str = "#review-list tbody tr[data-key]";

/// Presses a verdict's key, and gives the key of the candidate that received it.
#[track_caller]
pub(crate) fn judge(page: &Page, verdict: char) -> String {
    let in_hand =
        || page.each::<String>(&format!("{LISTED}[aria-current]"), "node.dataset.key").pop();
    let judged = until(in_hand, Option::is_some);
    page.press(verdict);
    until(in_hand, |next| *next != judged);
    judged.unwrap()
}

pub(crate) fn projects(page: &Page) {
    show(page, "corpus");
    page.click("a[data-page=projects]");
}

/// Opens the stored project of this name.
pub(crate) fn open_project(page: &Page, name: &str) {
    projects(page);
    let names = until(|| page.texts("#projects h3"), |names| names.iter().any(|it| it == name));
    let place = names.iter().position(|it| it == name).unwrap() + 1;
    page.click(&format!("#projects li:nth-child({place}) .open"));
}

/// Waits until Corpus lists these documents and no others.
#[track_caller]
pub(crate) fn expect_documents(page: &Page, expected: &[&str]) {
    show(page, "corpus");
    until(|| page.texts(".documents .read"), |names| names == expected);
}

/// The value of a parameter of the address, as it is written there.
pub(crate) fn parameter(page: &Page, name: &str) -> Option<String> {
    let address = page.address();
    let mut pairs = address.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| *key == name).map(|(_, value)| value.into())
}

pub(crate) fn set_theta(page: &Page, theta: &str) {
    page.click("#open-settings");
    page.fill("#set-theta", theta);
    page.click("#settings .close");
    until(|| parameter(page, "theta"), |now| now.as_deref() == Some(theta));
}

/// "Pompe à chaleur" occurs three times.
pub(crate) const CHAUFFAGE: &str = "La pompe à chaleur chauffe la maison pendant l’hiver. Une pompe à chaleur a \
    besoin d’un compresseur. Le ballon tampon est plein d’eau, et les pompes à chaleur sont silencieuses.";

/// Waits until the page has all that it needs to start again without its server.
pub(crate) fn wait_until_kept(page: &Page) {
    page.wait_for("html[data-offline]");
}

/// A view of a sample that is quicker to analyse than the shipped ones.
pub(crate) fn open_sample(view: &str) -> Page {
    let site = Site::start();
    let list = serde_json::json!({
        "name": "Demo", "sample": true, "documents": NETWORKING, "gold": "sample-gold.txt"
    });
    site.put("demo.json", list.to_string());
    Page::of(site, &format!("#/{view}?corpus=demo.json"))
}

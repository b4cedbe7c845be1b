//! What a first visit downloads.

use std::collections::BTreeSet;
use std::io::Read;
use std::time::Duration;

use flate2::Compression;
use flate2::read::GzEncoder;
use termsift_browser_tests::{Page, Site, site_dir};

use crate::table::{at_most, line, rounded};

const QUIET: Duration = Duration::from_secs(1);

pub(crate) fn first() {
    let site = Site::start();
    let page = Page::at(&site.url(), "#/rankings");
    page.wait_for("#terms tbody tr[data-key]");
    // By then the service worker has its copy for use offline.
    page.run::<()>("return navigator.serviceWorker.ready.then(() => null)", &[]);
    std::thread::sleep(QUIET);
    let folder = format!("GET {}", url::Url::parse(&site.url()).expect("it is a URL").path());
    let requests = site.requests();
    let names = requests.iter().filter_map(|request| request.strip_prefix(&folder));
    let names: BTreeSet<_> =
        names.map(|name| if name.is_empty() { "index.html" } else { name }).collect();
    let names: Vec<_> = names.into_iter().filter(|name| !name.starts_with("office")).collect();
    let readers = ["office_loader.js", "office.js", "office_bg.wasm"];

    let all: f64 = names.iter().map(|name| gzipped(name)).sum();
    at_most("First visit, compressed", 5.5, all / 1e6, "MB");
    // The progress bar is in index.html, and only style sheets hold back its painting.
    let first = names.iter().filter(|&&name| name == "index.html" || name.ends_with(".css"));
    let first: f64 = first.map(|name| gzipped(name)).sum();
    line("First visit: until progress shows", &format!("{} kB", rounded(first / 1e3)));
    let readers: f64 = readers.iter().map(|name| gzipped(name)).sum();
    line(
        "The PDF and office readers, fetched when idle",
        &format!("{} MB", rounded(readers / 1e6)),
    );
}

fn gzipped(name: &str) -> f64 {
    let file = std::fs::File::open(site_dir().join(name)).expect("the site has what it asks for");
    let mut packed = Vec::new();
    let mut encoder = GzEncoder::new(file, Compression::default());
    encoder.read_to_end(&mut packed).expect("the file is readable") as f64
}

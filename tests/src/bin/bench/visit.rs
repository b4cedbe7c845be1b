//! What a first visit downloads.

use std::collections::BTreeSet;
use std::io::Read;
use std::time::Duration;

use flate2::Compression;
use flate2::read::GzEncoder;
use termsift_browser_tests::{Page, Site, site_dir};

use crate::table::{at_most, line};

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

    let all: f64 = names.iter().map(|name| gzipped(name)).sum();
    at_most("First visit, compressed", 6.0, all / 1e6, "MB");
    // The progress bar is in index.html, and only style sheets hold back its painting.
    let first = names.iter().filter(|&&name| name == "index.html" || name.ends_with(".css"));
    let first: f64 = first.map(|name| gzipped(name)).sum();
    at_most("First visit: until progress shows", 600.0, first / 1e3, "kB");
    let app: f64 =
        names.iter().filter(|name| name.starts_with("page")).map(|name| gzipped(name)).sum();
    at_most("First visit: until the page's own code runs", 600.0, (first + app) / 1e3, "kB");
    let readers = names.iter().filter(|name| name.starts_with("office")).count();
    line(
        "First visit: files of the PDF and office readers",
        "0",
        &readers.to_string(),
        Some(readers == 0),
    );
}

fn gzipped(name: &str) -> f64 {
    let file = std::fs::File::open(site_dir().join(name)).expect("the site has what it asks for");
    let mut packed = Vec::new();
    let mut encoder = GzEncoder::new(file, Compression::default());
    encoder.read_to_end(&mut packed).expect("the file is readable") as f64
}

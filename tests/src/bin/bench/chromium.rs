//! The page in Chromium. The clock is in the page: see probe.js.

use serde::de::DeserializeOwned;
use termsift_browser_tests::{Page, eventually, termsift};

use crate::corpora::Corpus;
use crate::peers::{JATE, SPACY};
use crate::table::{against, at_most, expect, line, rounded};
use crate::timing::{median_of_three, megabytes};

const ROW: &str = "#terms tbody tr[data-key]";
const ADDED: &str = "The pitch controller turns each rotor blade out of the wind.";

fn probe<T: DeserializeOwned>(page: &Page, expression: &str) -> T {
    page.run(&format!("return probe.{expression}"), &[])
}

/// The milliseconds that the awaited change took to show.
fn elapsed(page: &Page) -> f64 {
    eventually(|| probe::<Option<f64>>(page, "elapsed()").ok_or("nothing was redrawn".into()))
}

/// A fresh browser with the corpus in it, and the seconds that it took.
fn load(corpus: &Corpus) -> (Page, f64) {
    let page = Page::open("#/rankings");
    page.wait_for(ROW);
    page.wait_for(".ranked-plot .plot-area svg");
    page.run::<()>(include_str!("probe.js"), &[]);
    probe::<()>(&page, "awaitCorpus()");
    page.upload_paths("#add-files", &corpus.files());
    let seconds = elapsed(&page) / 1e3;
    assert_eq!(page.texts(".notice.error"), [""; 0], "every document is read");
    (page, seconds)
}

pub(crate) fn small() {
    let (corpus, mut peak) = (Corpus::small(), 0.0_f64);
    let seconds = median_of_three(|| {
        let (_page, seconds) = load(&corpus);
        peak = peak.max(renderer_peak());
        seconds
    });
    against(&format!("Chromium, small corpus (in {peak:.0} MB)"), seconds, 30.0, &JATE);
}

pub(crate) fn large() {
    let (page, seconds) = load(&Corpus::large());
    page.wait_for("main[data-saved=true]");
    let peak = renderer_peak();
    let longest_task = |doing: &str| {
        let what = format!("Longest main-thread task, {doing} the large corpus");
        match probe(&page, "takeLongestTask()") {
            Some(milliseconds) => at_most(&what, 100.0, milliseconds, "ms"),
            None => line(&what, "under 50 ms"),
        }
    };
    longest_task("loading");
    for measure in ["th", "cw", "ncv", "ot"] {
        probe::<()>(&page, "awaitOtherRows()");
        page.click(&format!("button[data-sort={measure}]"));
        elapsed(&page);
    }
    longest_task("sorting");
    probe::<()>(&page, "scroll()");
    longest_task("scrolling");
    at_most("Chromium, large corpus: memory", 800.0, peak, "MB");
    add_one(&page);
    // A peer should have the machine to itself.
    drop(page);
    against("Chromium, large corpus", seconds, 12.0, &SPACY);
}

fn add_one(page: &Page) {
    probe::<()>(page, "awaitParse()");
    page.upload("#add-files", &[("added.txt", ADDED)]);
    let seconds = rounded(elapsed(page) / 1e3);
    let parsed: usize = probe(page, "parsed");
    let what = format!("Adding a document of {} characters to the large corpus", ADDED.len());
    line(&what, &format!("{seconds} s, {parsed} bytes sent to be parsed"));
    expect(parsed < 2 * ADDED.len(), &what, "to parse only those");
}

pub(crate) fn huge() {
    let (corpus, _) = Corpus::huge_and_tenth();
    let (_page, seconds) = load(&corpus);
    let figure = format!("{} s, {:.0} MB", rounded(seconds), renderer_peak());
    line(&format!("Chromium, {} words", corpus.words()), &figure);
}

pub(crate) fn setting() {
    let (page, _) = load(&Corpus::small());
    page.click("#open-settings");
    let milliseconds = rescoring(&page, "#terms", || page.click("#set-clumping"));
    at_most("Switching an evidence of OT, small corpus", 150.0, milliseconds, "ms");
}

pub(crate) fn verdict() {
    let (page, _) = load(&Corpus::small());
    open_review(&page);
    let milliseconds = rescoring(&page, "#review-list", || page.press('r'));
    at_most("A verdict refits OT+, small corpus", 200.0, milliseconds, "ms");
}

pub(crate) fn open_review(page: &Page) {
    page.click("#ways-in [data-workspace=find]");
    page.wait_for("#review-list tr[data-key]");
}

/// The concepts are the first candidates of the command's own ranking, imported.
pub(crate) fn termbase() {
    let corpus = Corpus::large();
    let folder = corpus.folder().to_string_lossy();
    let flags = "--measure ot-plus --top 5000 --layout glossary --format csv".split(' ');
    let glossary = termsift(&Vec::from_iter(["rank", &folder].into_iter().chain(flags)));
    let (page, _) = load(&corpus);
    open_review(&page);
    page.drop_files("main", &[("glossary.csv", glossary)]);
    page.wait_for_text("#tally", "5,000 accepted");
    let showing = |selector: &str, key: char| {
        median_of_three(|| {
            page.settle();
            page.wait_for(&format!("{selector} tr[aria-current]"));
            probe::<()>(&page, &format!("awaitEdit('{selector}')"));
            page.press(key);
            elapsed(&page)
        })
    };
    let verdict = showing("#review-list", 'r');
    at_most("A verdict, with 5,000 concepts on the large corpus", 200.0, verdict, "ms");
    page.click(".bar nav a[data-view=glossary]");
    page.focus("#definition");
    let edit = showing("#glossary-list", 'x');
    at_most("An edit in the Glossary, with the same", 200.0, edit, "ms");
}

fn rescoring(page: &Page, table: &str, act: impl Fn()) -> f64 {
    median_of_three(|| {
        page.wait_for("main[data-ready=true][data-saved=true]");
        probe::<()>(page, &format!("awaitScores('{table}')"));
        act();
        elapsed(page)
    })
}

/// The peak resident memory of the largest renderer under this process. It holds the workers too.
pub(crate) fn renderer_peak() -> f64 {
    let is_renderer = |&process: &u32| about(process, "cmdline").contains("--type=renderer");
    let is_ours = |&process: &u32| {
        std::iter::successors(Some(process), |&process| status(process, "PPid:"))
            .any(|ancestor| ancestor == std::process::id())
    };
    let entries = std::fs::read_dir("/proc").expect("this is Linux").flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let peaks = processes.filter(is_ours).filter(is_renderer).filter_map(|id| status(id, "VmHWM:"));
    megabytes(peaks.max().expect("Chromium has a renderer").into())
}

/// Empty once the process has ended.
fn about(process: u32, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap_or_default()
}

fn status(process: u32, field: &str) -> Option<u32> {
    about(process, "status").split_once(field)?.1.split_whitespace().next()?.parse().ok()
}

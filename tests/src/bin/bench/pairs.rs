//! Term pairs from translation memories.

use std::time::Instant;

use termsift_browser_tests::Page;

use crate::chromium::{open_review, renderer_peak};
use crate::corpora::{data, read};
use crate::native::termsift;
use crate::table::{at_most, line, rounded};
use crate::timing::median_of_three;

const MOST_WORDS_IN_A_HALF: usize = 12;

pub(crate) fn command() {
    let memory = data("aligned/covid-en-fr/memory.tmx");
    let seconds = |arguments: &str| median_of_three(|| termsift(arguments, &memory).seconds);
    let rank = |code| seconds(&format!("rank --format json --measure ot-plus --language {code}"));
    let (paired, ranked) = (seconds("align --format json"), rank("en") + rank("fr"));
    let what = format!(
        "Pairing 3,071 segments, against ranking both sides ({} and {} s)",
        rounded(paired),
        rounded(ranked)
    );
    at_most(&what, 2.0, paired / ranked, "times");
}

/// A table of distinct segments, each made of two short ones of the COVID memory.
fn generated(count: usize) -> String {
    let real = read(&data("aligned/covid-en-fr/segments.tsv"));
    let pairs =
        real.lines().filter(|line| !line.contains('"')).filter_map(|it| it.split_once('\t'));
    let mut short: Vec<_> =
        pairs.filter(|(en, _)| en.split(' ').count() <= MOST_WORDS_IN_A_HALF).collect();
    short.sort_unstable();
    short.dedup_by_key(|pair| pair.0);
    assert!(count <= short.len() * short.len(), "there are enough short segments");
    let row = |n: usize| {
        let (a, b) = (short[n % short.len()], short[(n + n / short.len() + 1) % short.len()]);
        format!("{} {}\t{} {}\n", a.0, b.0, a.1, b.1)
    };
    ["en\tfr\n".to_owned()].into_iter().chain((0..count).map(row)).collect()
}

pub(crate) fn page() {
    let [few, many] = [10_000, 100_000].map(|count| {
        let (memory, page) = (generated(count), Page::open("#/rankings"));
        page.settle();
        let start = Instant::now();
        page.upload("#add-files", &[("memory.tsv", memory)]);
        page.wait_for_none("#terms tr[data-key='ip address']");
        open_review(&page);
        page.wait_for(".equivalent");
        let cost = [start.elapsed().as_secs_f64(), renderer_peak()];
        let what = format!("Chromium, {count} segments, until Review offers equivalents");
        line(&what, &format!("{} s, {:.0} MB", rounded(cost[0]), cost[1]));
        cost
    });
    at_most("Ten times the segments: time", 12.0, many[0] / few[0], "times");
    at_most("Ten times the segments: memory", 12.0, many[1] / few[1], "times");
}

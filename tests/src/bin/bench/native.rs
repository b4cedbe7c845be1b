//! The command line and the proxy.

use std::process::Command;

use termsift_browser_tests::in_repository;

use crate::corpora::Corpus;
use crate::peers::{JATE, SPACY, YAKE};
use crate::table::{against, at_most, line, rounded};
use crate::timing::{Cost, cost, median_of_three, output};

fn rank(corpus: &Corpus) -> Cost {
    let binary = std::env::var_os("TERMSIFT_BIN").expect("TERMSIFT_BIN is set");
    let mut command = Command::new(in_repository(binary));
    command.args(["rank", "--format", "json"]).arg(corpus.folder());
    cost(&command).expect("termsift ranks the corpus")
}

pub(crate) fn small() {
    let (corpus, mut peak) = (Corpus::small(), 0.0_f64);
    let seconds = median_of_three(|| {
        let cost = rank(&corpus);
        peak = peak.max(cost.megabytes);
        cost.seconds
    });
    against(&format!("Command line, small corpus (in {peak:.0} MB)"), seconds, 100.0, &JATE);
    against("Command line, small corpus", seconds, 1.0, &YAKE);
}

pub(crate) fn large() {
    let cost = rank(&Corpus::large());
    against("Command line, large corpus", cost.seconds, 25.0, &SPACY);
    at_most("Command line, large corpus: memory", 500.0, cost.megabytes, "MB");
}

pub(crate) fn growth() {
    let (huge, tenth) = Corpus::huge_and_tenth();
    let span = format!("From {} to {} words", tenth.words(), huge.words());
    let (from, to) = (rank(&tenth), rank(&huge));
    let both =
        [("time", from.seconds, to.seconds, "s"), ("memory", from.megabytes, to.megabytes, "MB")];
    for (what, from, to, unit) in both {
        let what = format!("{span}: {what} ({} to {} {unit})", rounded(from), rounded(to));
        at_most(&what, 12.0, to / from, "times");
    }
}

/// The example fails if a count is wrong, a phrase is asked twice or the rate limit is passed.
pub(crate) fn proxy() {
    let mut example = Command::new("cargo");
    example.args(["run", "--release", "--package", "termsift-proxy", "--example", "class"]);
    let printed = output(example.current_dir(in_repository(""))).expect("the class is served");
    line(
        "Proxy: 30 clients ask for the same 1,000 phrases, twice",
        &printed.trim().replace('\n', "; "),
    );
}

//! The command line and the proxy.

use std::path::Path;
use std::process::Command;

use termsift_browser_tests::in_repository;

use crate::corpora::Corpus;
use crate::peers::{JATE, SPACY, YAKE};
use crate::table::{against, at_most, expect, line, rounded};
use crate::timing::{Cost, cost, median_of_three, output};

/// What `termsift` costs with these arguments and one path.
pub(crate) fn termsift(arguments: &str, path: &Path) -> Cost {
    let binary = std::env::var_os("TERMSIFT_BIN").expect("TERMSIFT_BIN is set");
    let mut command = Command::new(in_repository(binary));
    cost(command.args(arguments.split(' ')).arg(path)).expect("termsift succeeds")
}

fn rank(corpus: &Corpus) -> Cost {
    termsift("rank --format json", corpus.folder())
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

pub(crate) fn ot_plus() {
    let corpus = Corpus::large();
    let seconds = |arguments| median_of_three(|| termsift(arguments, corpus.folder()).seconds);
    let (four, learned) = (seconds("rank"), seconds("rank --measure ot-plus"));
    let what = format!(
        "OT+ against the four measures alone, large corpus ({} and {} s)",
        rounded(learned),
        rounded(four)
    );
    at_most(&what, 1.6, learned / four, "times");
}

pub(crate) fn languages() {
    let for_a_word = |code: &str| {
        let corpus = Corpus::europarl(code);
        let costs = [(); 2].map(|()| termsift("rank --measure ot-plus", corpus.folder()));
        let words = corpus.words() as f64;
        [costs[0].seconds.min(costs[1].seconds) / words, costs[0].megabytes / words]
    };
    let english = for_a_word("en");
    for code in ["fr", "nl", "de", "es", "it"] {
        let [time, memory] = for_a_word(code);
        let (time, memory) = (time / english[0], memory / english[1]);
        let what = format!("Time and memory for a word of `{code}`, against English");
        line(&what, &format!("{} and {} times", rounded(time), rounded(memory)));
        expect(time.max(memory) <= 1.5, &what, "at most 1.5 times");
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

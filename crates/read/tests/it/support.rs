//! Reading, and counting the candidates in what was read.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use termsift_parse::Parser;
use termsift_rank::{Analysis, ContrastMode, Engine, Language};
use termsift_read::{Document, Failure, Options, read};

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn results(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Result<Document, Failure>> {
    read(name, bytes.as_ref(), &Options::default())
}

#[track_caller]
pub(crate) fn texts(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    results(name, bytes).into_iter().map(|document| document.unwrap().text).collect()
}

/// The paragraphs, headings, list items and cells of all of a file's documents.
#[track_caller]
pub(crate) fn blocks(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let text = texts(name, bytes).join("\n\n");
    text.split("\n\n").map(str::trim).filter(|block| !block.is_empty()).map(String::from).collect()
}

/// Why a file gave nothing.
#[track_caller]
pub(crate) fn cause(name: &str, bytes: impl AsRef<[u8]>) -> String {
    match &results(name, bytes)[..] {
        [Err(failure)] => failure.cause.clone(),
        other => panic!("{name} gave {other:?}"),
    }
}

pub(crate) fn analyse(name: &str, bytes: &[u8]) -> Analysis {
    static PARSER: LazyLock<Parser> = LazyLock::new(|| {
        Parser::from_bytes(include_bytes!("../../../../languages/en/parser.bin")).unwrap()
    });
    let mut engine = Engine::new(
        Language::from_toml(include_str!("../../../../languages/en/terms.toml")).unwrap(),
        None,
    );
    // Candidates and their counts owe nothing to the contrast corpus, but an analysis needs one.
    let contrast = "The cats sleep.";
    engine.settings.contrast = ContrastMode::Own;
    engine.own_contrast.add("contrast", contrast, PARSER.parse(contrast));
    for (index, text) in texts(name, bytes).into_iter().enumerate() {
        let parsed = PARSER.parse(&text);
        engine.domain.add(index.to_string(), text, parsed);
    }
    engine.analyse().unwrap()
}

/// Each candidate's key and frequency.
pub(crate) fn frequencies(name: &str, bytes: &[u8]) -> BTreeMap<String, u32> {
    let analysis = analyse(name, bytes);
    analysis.ids().map(|a| (analysis.key(a), analysis.counts(a).domain.f)).collect()
}

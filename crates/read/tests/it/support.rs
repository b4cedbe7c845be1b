//! Reading, and counting the candidates in what was read.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use termsift_parse::Parser;
use termsift_rank::{Analysis, ContrastMode, Engine, Language};
use termsift_read::{ExtractedText, Failure, ReadOptions, read};

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub(crate) fn results(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Result<ExtractedText, Failure>> {
    read(name, bytes.as_ref(), &ReadOptions::default())
}

/// The one document of a file.
#[track_caller]
pub(crate) fn document(
    name: &str,
    bytes: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> ExtractedText {
    match <[_; 1]>::try_from(read(name, bytes.as_ref(), options)) {
        Ok([Ok(document)]) => document,
        other => panic!("{name} gave {other:?}"),
    }
}

pub(crate) fn in_language(code: &str) -> ReadOptions {
    ReadOptions { language: Some(code.into()), ..ReadOptions::default() }
}

/// The stretches of a file that are inline code.
pub(crate) fn code(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let document = document(name, bytes, &ReadOptions::default());
    document.code.iter().map(|code| document.text[code.clone()].into()).collect()
}

/// The text of each page.
pub(crate) fn pages(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let ExtractedText { text, mut page_starts, .. } =
        document(name, bytes, &ReadOptions::default());
    page_starts.push(text.len());
    page_starts.windows(2).map(|page| text[page[0]..page[1]].trim().into()).collect()
}

pub(crate) fn warnings(name: &str, bytes: impl AsRef<[u8]>) -> String {
    results(name, bytes).remove(0).unwrap().warnings.join(" ")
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
        [Err(failure)] => failure.cause.to_string(),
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
        let (text, parsed) = match name.ends_with(".conllu") {
            true => termsift_parse::read_conllu(&text).unwrap(),
            false => (text.clone(), PARSER.parse(&text)),
        };
        engine.domain.add(index.to_string(), text, parsed);
    }
    engine.analyse().unwrap()
}

/// Each candidate's key and frequency.
pub(crate) fn frequencies(name: &str, bytes: &[u8]) -> BTreeMap<String, u32> {
    let analysis = analyse(name, bytes);
    analysis.ids().map(|a| (analysis.key(a), analysis.counts(a).domain.f)).collect()
}

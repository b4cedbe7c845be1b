//! Any text, in each language, is cut into sentences and tokens that lie in order within it.
#![no_main]

use std::sync::LazyLock;

use termsift_parse::Parser;

static PARSERS: LazyLock<Vec<Parser>> = LazyLock::new(|| {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../languages"));
    let models =
        folders.expect("the languages").flatten().map(|folder| folder.path().join("parser.bin"));
    let load = |bytes: Vec<u8>| Parser::from_bytes(&bytes).expect("a shipped model");
    models.filter_map(|model| std::fs::read(model).ok()).map(load).collect()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for parser in PARSERS.iter() {
        let parsed = parser.parse(text);
        termsift_fuzz::check_parse(text, &parsed);
        let is_ordered = parsed.tokens.windows(2).all(|pair| pair[0].end <= pair[1].start);
        assert!(is_ordered, "tokens overlap");
    }
});

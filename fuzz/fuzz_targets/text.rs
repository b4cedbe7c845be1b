//! Any text is cut into sentences and tokens that lie in order within it.
#![no_main]

use std::sync::LazyLock;

use termsift_parse::Parser;

static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    Parser::from_bytes(include_bytes!("../../languages/en/parser.bin")).expect("the shipped model")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parsed = PARSER.parse(text);
    termsift_fuzz::check_parse(text, &parsed);
    assert!(parsed.tokens.windows(2).all(|pair| pair[0].end <= pair[1].start), "tokens overlap");
});

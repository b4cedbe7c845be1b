//! CoNLL-U is refused, or gives a sound parse.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &str| {
    if let Ok((text, parsed)) = termsift_parse::read_conllu(file) {
        termsift_fuzz::check_parse(&text, &parsed);
    }
});

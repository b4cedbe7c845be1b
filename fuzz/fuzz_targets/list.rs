//! A list in any encoding is refused, or has no blank entries.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for language in [None, Some("fr")] {
        let entries = termsift_read::read_plain_list("list", bytes, language).unwrap_or_default();
        assert!(entries.iter().all(|entry| !entry.trim().is_empty()), "an entry is blank");
    }
});

//! A list in any encoding is refused, or has no blank entries.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["list.txt", "list.csv", "list.tsv"] {
        let entries = termsift_read::read_plain_list(name, bytes, None).unwrap_or_default();
        assert!(entries.iter().all(|entry| !entry.trim().is_empty()), "an entry is blank");
    }
});

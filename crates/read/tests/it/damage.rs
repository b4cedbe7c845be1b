//! In a browser a panic ends the worker, so no reader may rely on being caught.

use crate::support::results;
use crate::write::{every_format, pdf};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use termsift_read::read_list;

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_damaged_file_never_panics(at: Index, lost in 0..40_usize, noise: [u8; 2]) {
        let text = "Pump care\n\nThe café has a heat-\npump.";
        for (name, mut bytes) in [every_format(text), vec![("a.pdf", pdf(text))]].concat() {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + lost), noise);
            for failure in results(name, bytes).into_iter().filter_map(Result::err) {
                prop_assert!(!failure.cause.to_string().contains("broke down"), "{failure}");
            }
        }
    }

    #[test]
    fn any_table_or_list_gives_text_or_a_cause(table in "(term|text|sep=|[aé1 ,;\t\"\n#`]){0,30}") {
        for result in results("a.csv", &table) {
            match result {
                Ok(row) => prop_assert!(!row.text.is_empty()),
                Err(failure) => prop_assert!(!failure.cause.to_string().contains("broke down")),
            }
        }
        let terms = read_list("a.csv", table.as_bytes(), None).unwrap_or_default();
        prop_assert!(terms.iter().all(|term| !term.is_empty() && term.trim() == term));
    }
}

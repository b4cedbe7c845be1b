use crate::{empty, of_terms, reviewed, text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use termsift_report::Format;

#[test]
fn csv_has_a_byte_order_mark_and_a_column_for_everything_filled() {
    let expected = "\u{feff}rank,term,key,head,forms,freq,docs,contrast_freq,ot,th,\
        chance,abbreviations,variants,status,note,example\r\n\
        1,tip-speed ratio,tip-speed ratio,ratio,\"tip-speed ratio (20); tip-speed ratios (8)\",28,4,0,\
        10.58,-0.25,0.75,TSR,tip speed ratio,accepted,Written λ,\
        \"The tip-speed ratio (TSR) is 7, at best.\"\r\n\
        2,yaw,,,,1,0,0,,,,,,,,\r\n";
    assert_eq!(text(Format::Csv, &reviewed()), expected);
}

#[test]
fn an_empty_list_is_its_header() {
    let header = "rank\tterm\tkey\thead\tforms\tfreq\tdocs\tcontrast_freq\n";
    assert_eq!(text(Format::Tsv, &empty()), header);
}

#[test]
fn a_formula_is_disarmed_but_a_negative_score_is_not() {
    let written = text(Format::Tsv, &of_terms(&["\t=1+1"]));
    assert_eq!(written.lines().nth(1), Some("1\t' =1+1\t\t\t\t0\t0\t0\t-1.5\t' =1+1"));
}

#[test]
fn a_semicolon_is_always_inside_quotes() {
    assert!(text(Format::Csv, &of_terms(&["a;=1+1;b"])).contains("\r\n1,\"a;=1+1;b\","));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_term_stays_in_one_inert_cell(term in "[=+@a,;\"'\t\r\n é-]{0,8}") {
        for (format, delimiter) in [(Format::Csv, b','), (Format::Tsv, b'\t')] {
            let written = text(format, &of_terms(&[&term]));
            prop_assert_eq!(written.lines().count(), 2);
            let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(written.as_bytes());
            let row = reader.records().next().unwrap().unwrap();
            prop_assert!(row[1].ends_with(&term.replace(['\t', '\r', '\n'], " ")));
            prop_assert!(!row[1].trim_start().starts_with(['=', '+', '-', '@']));
        }
    }
}

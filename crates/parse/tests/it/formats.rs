use termsift_parse::{FormatError, Parsed, Parser, Relation, Tag, Token};

use crate::MODEL;

/// The sentence "Go", written out from the layout in docs/parser.md.
const VERSION_1: &[u8] = b"TSPD\x01\
    \x02\0\0\0\x02\0\0\0Go\x02\0\0\0go\
    \x01\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\x01\0\0\0\0\0\x0f\x23\
    \x01\0\0\0\x01\0\0\0";

#[test]
fn version_1_of_a_parse_is_read_and_written() {
    let token = Token {
        start: 0,
        end: 2,
        form: 0,
        lemma: 1,
        head: 0,
        tag: Tag::Verb,
        relation: Relation::Root,
    };
    let parsed = Parsed {
        strings: vec!["Go".into(), "go".into()],
        tokens: vec![token],
        sentence_ends: vec![1],
    };
    assert_eq!(parsed.to_bytes(), VERSION_1);
    assert_eq!(Parsed::from_bytes(VERSION_1), Ok(parsed));
}

#[test]
fn a_parse_that_is_cut_short_or_unsound_is_refused() {
    assert!((0..VERSION_1.len()).all(|length| Parsed::from_bytes(&VERSION_1[..length]).is_err()));
    let faults: [fn(&mut Parsed); 4] = [
        |parsed| parsed.tokens[0].head = 1,
        |parsed| parsed.tokens[0].head = 2,
        |parsed| parsed.tokens[0].lemma = 2,
        |parsed| parsed.sentence_ends[0] = 2,
    ];
    for fault in faults {
        let mut parsed = Parsed::from_bytes(VERSION_1).unwrap();
        fault(&mut parsed);
        assert_eq!(Parsed::from_bytes(&parsed.to_bytes()), Err(FormatError::Damaged));
    }
}

#[test]
fn a_model_that_is_foreign_newer_or_damaged_is_refused() {
    let error = |bytes: &[u8]| Parser::from_bytes(bytes).err();
    assert_eq!(error(b"<!doctype html>"), Some(FormatError::Foreign));
    assert_eq!(error(b"TSPM\x02"), Some(FormatError::Version(2)));
    assert_eq!(error(&MODEL[..MODEL.len() / 2]), Some(FormatError::Damaged));
}

#[test]
fn the_model_fits_its_download_budget() {
    assert!(MODEL.len() <= 2_300_000);
}

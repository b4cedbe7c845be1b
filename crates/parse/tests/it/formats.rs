use termsift_parse::{FormatError, ModelId, Parsed, Parser, Relation, Tag, Token};

use crate::{MODEL, PARSER, model};

/// The sentence "Go", written out from postcard's wire format.
const GO: &[u8] = b"TSPD\x02\x02\x02Go\x02go\x01\0\x02\0\x01\0\x0f\x23\x01\x01\0\x01\x07";

#[test]
fn a_parse_is_read_and_written() {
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
        compounds: Vec::new(),
        model: Some(ModelId(7)),
    };
    assert_eq!(parsed.to_bytes(), GO);
    assert_eq!(Parsed::from_bytes(GO), Ok(parsed));
}

#[test]
fn a_parse_that_is_cut_short_or_unsound_is_refused() {
    assert!((0..GO.len()).all(|length| Parsed::from_bytes(&GO[..length]).is_err()));
    let faults: [fn(&mut Parsed); 5] = [
        |parsed| parsed.compounds.push([1, 2]),
        |parsed| parsed.tokens[0].head = 1,
        |parsed| parsed.tokens[0].head = 2,
        |parsed| parsed.tokens[0].lemma = 2,
        |parsed| parsed.sentence_ends[0] = 2,
    ];
    for fault in faults {
        let mut parsed = Parsed::from_bytes(GO).unwrap();
        fault(&mut parsed);
        assert_eq!(Parsed::from_bytes(&parsed.to_bytes()), Err(FormatError::Damaged));
    }
}

#[test]
fn a_model_that_is_foreign_newer_or_damaged_is_refused() {
    let error = |bytes: &[u8]| Parser::from_bytes(bytes).err();
    assert_eq!(error(b"<!doctype html>"), Some(FormatError::Foreign));
    assert_eq!(error(b"TSPM\x09"), Some(FormatError::Version(9)));
    assert_eq!(error(&MODEL[..MODEL.len() / 2]), Some(FormatError::Damaged));
}

#[test]
fn a_model_names_its_language_and_signs_its_parses() {
    assert_eq!((PARSER.language(), PARSER.language_name()), ("en", "English"));
    assert_eq!(PARSER.parse("Go").model, Some(ModelId::of(MODEL)));
    // FNV-1a's published value for "a".
    assert_eq!(ModelId::of(b"a").to_string(), "af63dc4c8601ec8c");
}

#[test]
fn each_model_fits_its_download_budget() {
    assert!(MODEL.len() <= 1_700_000);
    for code in ["fr", "nl", "de", "es", "it"] {
        assert!(model(code).len() <= 1_900_000, "{code}");
    }
}

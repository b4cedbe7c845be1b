mod delimited;
mod json;
mod programs;
mod tbx;

use termsift_report::{Entry, Form, Format, Glossary, Status};

/// Text that one format or another would take for markup, a formula or a command.
const AWKWARD: [&str; 10] = [
    "=1+1",
    "+2+3",
    "-4+5",
    "@SUM(1,2)",
    "éolienne à axe 風車",
    "<script>alert(1)</script>",
    "a ]]> b",
    "R&D, Young's \"modulus\"",
    "_x0041_",
    "red\u{1b}[31m\u{9b}\0\ttab\nline\u{ffff}",
];

/// `tests/fixtures/glossary-v1.json` holds the same list.
fn reviewed() -> Glossary {
    let form = |text: &str, count| Form { text: text.into(), count };
    let ratio = Entry {
        term: "tip-speed ratio".into(),
        key: "tip-speed ratio".into(),
        head: "ratio".into(),
        forms: vec![form("tip-speed ratio", 20), form("tip-speed ratios", 8)],
        freq: 28,
        docs: 4,
        contrast_freq: 0,
        scores: vec![10.58, -0.25],
        chance: Some(0.75),
        example: Some("The tip-speed ratio (TSR) is 7, at best.".into()),
        status: Some(Status::Accepted),
        note: Some("Written λ".into()),
        variants: vec!["tip speed ratio".into()],
        abbreviations: vec!["TSR".into()],
    };
    Glossary {
        settings: vec![("measure".into(), "ot".into()), ("candidates".into(), "maximal".into())],
        measures: vec!["ot".into(), "th".into()],
        spearman: Some(vec![vec![Some(1.0), None], vec![None, None]]),
        entries: vec![ratio, Entry { term: "yaw".into(), freq: 1, ..Entry::default() }],
    }
}

fn of_terms(terms: &[&str]) -> Glossary {
    let entry = |&term: &&str| Entry {
        term: term.into(),
        example: Some(term.into()),
        scores: vec![-1.5],
        ..Entry::default()
    };
    Glossary {
        settings: terms.iter().map(|&term| ("file".into(), term.into())).collect(),
        measures: vec!["ot".into()],
        spearman: None,
        entries: terms.iter().map(entry).collect(),
    }
}

fn text(format: Format, glossary: &Glossary) -> String {
    String::from_utf8(format.to_bytes(glossary).unwrap()).unwrap()
}

#[test]
fn every_format_gives_the_same_bytes_twice() {
    for format in Format::ALL {
        assert_eq!(format.to_bytes(&reviewed()).unwrap(), format.to_bytes(&reviewed()).unwrap());
    }
}

#[test]
fn no_text_format_prints_a_control_character_or_nan() {
    let mut glossary = of_terms(&AWKWARD);
    glossary.entries[0].scores = vec![f64::NAN];
    for format in Format::ALL.iter().filter(|format| format.extension() != "xlsx") {
        let written = text(*format, &glossary);
        assert!(!written.contains(['\u{1b}', '\u{9b}', '\0']), "{format:?}");
        assert!(!written.contains("NaN"), "{format:?}");
    }
}

#[cfg(feature = "xlsx")]
#[test]
fn a_cell_too_long_for_excel_does_not_stop_the_workbook() {
    let bytes = Format::Xlsx.to_bytes(&of_terms(&[&"é".repeat(40_000)])).unwrap();
    assert!(bytes.starts_with(b"PK"));
}

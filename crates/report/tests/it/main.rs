mod delimited;
mod json;
mod programs;
mod tbx;

use termsift_project::{Concept, Quotation, Term, TermKind, Usage, Verdict};
use termsift_report::{
    CountedForm, Format, Layout, ListHeader, ListedTerm, OptionalColumns, Report,
};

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

fn row(term: &str) -> ListedTerm {
    let concept = Concept { terms: vec![Term::new("en", term)], ..Concept::default() };
    ListedTerm { term: term.into(), concept, ..ListedTerm::default() }
}

fn header() -> ListHeader {
    ListHeader { language: "en".into(), ..ListHeader::default() }
}

fn empty() -> Report {
    Report::Candidates(header(), Vec::new())
}

/// `tests/fixtures/glossary-v1.json` holds the same list.
fn reviewed() -> Report {
    let form = |text: &str, count| CountedForm { text: text.into(), count };
    let other = |text, kind| Term { kind, usage: Usage::Admitted, ..Term::new("en", text) };
    let context = Quotation::cited("The tip-speed ratio (TSR) is 7, at best.", "");
    let ratio = ListedTerm {
        term: "tip-speed ratio".into(),
        headword: "tip-speed ratio".into(),
        key: "tip-speed ratio".into(),
        head: "ratio".into(),
        forms: vec![form("tip-speed ratio", 20), form("tip-speed ratios", 8)],
        freq: 28,
        docs: 4,
        contrast_freq: 0,
        scores: vec![10.58, -0.25],
        chance: Some(0.75),
        concept: Concept {
            verdict: Some(Verdict::Accepted),
            note: "Written λ".into(),
            terms: vec![
                Term { context, ..Term::new("en", "tip-speed ratio") },
                other("TSR", TermKind::Abbreviation),
                other("tip speed ratio", TermKind::Variant),
            ],
            ..Concept::default()
        },
    };
    let header = ListHeader {
        settings: vec![("measure".into(), "ot".into()), ("candidates".into(), "maximal".into())],
        measures: vec!["ot".into(), "th".into()],
        spearman: Some(vec![vec![Some(1.0), None], vec![None, None]]),
        columns: OptionalColumns {
            chance: true,
            abbreviations: true,
            variants: true,
            status: true,
            note: true,
            example: true,
            ..OptionalColumns::default()
        },
        ..header()
    };
    Report::Candidates(header, vec![ratio, ListedTerm { freq: 1, ..row("yaw") }])
}

fn scored(terms: &[&str], score: f64) -> Report {
    let listed = |&term: &&str| {
        let mut listed = ListedTerm { scores: vec![score], ..row(term) };
        listed.concept.terms[0].context = Quotation::cited(term, "");
        listed
    };
    let header = ListHeader {
        settings: terms.iter().map(|&term| ("file".into(), term.into())).collect(),
        measures: vec!["ot".into()],
        columns: OptionalColumns { example: true, ..OptionalColumns::default() },
        ..header()
    };
    Report::Candidates(header, terms.iter().map(listed).collect())
}

fn of_terms(terms: &[&str]) -> Report {
    scored(terms, -1.5)
}

fn text(format: Format, report: &Report) -> String {
    String::from_utf8(format.to_bytes(report.clone()).unwrap()).unwrap()
}

#[cfg(feature = "xlsx")]
#[test]
fn every_format_gives_the_same_bytes_twice() {
    for format in Layout::Candidates.formats() {
        assert_eq!(format.to_bytes(reviewed()).unwrap(), format.to_bytes(reviewed()).unwrap());
    }
}

#[test]
fn no_text_format_prints_a_control_character_or_nan() {
    for format in Layout::Candidates.formats().iter().filter(|&&format| format != Format::Xlsx) {
        let written = text(*format, &scored(&AWKWARD, f64::NAN));
        assert!(!written.contains(['\u{1b}', '\u{9b}', '\0']), "{format:?}");
        assert!(!written.contains("NaN"), "{format:?}");
    }
}

#[cfg(feature = "xlsx")]
#[test]
fn a_cell_too_long_for_excel_does_not_stop_the_workbook() {
    let bytes = Format::Xlsx.to_bytes(of_terms(&[&"é".repeat(40_000)])).unwrap();
    assert!(bytes.starts_with(b"PK"));
}

#[cfg(feature = "xlsx")]
#[test]
fn a_list_too_long_for_a_sheet_is_refused_before_its_rows_are_made() {
    let rows = std::iter::from_fn(|| -> Option<ListedTerm> { panic!("a row was made") });
    let report = Report::Candidates(ListHeader { rows: 1 << 20, ..header() }, rows);
    let error = Format::Xlsx.write(report, &mut Vec::new()).unwrap_err();
    assert!(error.to_string().contains("at most 1048575 terms"));
}

#[test]
fn a_text_format_writes_each_row_as_it_comes() {
    for format in [Format::Csv, Format::Json, Format::Tbx2008] {
        let endless = std::iter::repeat_with(|| row("rotor"));
        let mut full = &mut [0; 1 << 12][..];
        assert!(format.write(Report::Candidates(header(), endless), &mut full).is_err());
    }
}

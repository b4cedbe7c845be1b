//! Rankings against a gold list.

use termsift_rank::evaluate::{Evaluation, Quality, Reason};
use termsift_rank::{Measure, Settings};

use crate::support::{analyse_with, assert_near, tagged_engine, worked_example};

/// By frequency: pump, seal, tank, vane, wheel. Of the four gold terms, those at 1 and 5 are found.
fn evaluation() -> Evaluation {
    let nouns = ["pump", "Pump", "seal", "tank", "vane", "wheel"]
        .map(|noun| format!("{noun}/NOUN/2 hums/VERB/0"));
    let analysis = tagged_engine(&nouns.each_ref().map(String::as_str)).analyse().unwrap();
    Evaluation::new(&analysis, &["PUMP", " pump ", "", "wheel", "seal hums", "gasket"])
}

#[test]
fn quality_matches_values_worked_by_calculator() {
    let expected = Quality { f1: 0.25, ap: (1.0 + 2.0 / 5.0) / 4.0, p100: 0.02, recall: 0.5 };
    assert_eq!(evaluation().quality(Measure::Frequency), expected);
    let curve = evaluation().curve(Measure::Frequency);
    let precisions: Vec<f64> = curve.iter().map(|point| point.precision).collect();
    assert_eq!(precisions, [1.0, 0.5, 1.0 / 3.0, 0.25, 0.4]);
}

#[test]
fn each_missed_term_has_its_reason() {
    let missed = evaluation().missed(Measure::Frequency);
    let reasons: Vec<_> = missed.iter().map(|missed| (&*missed.term, missed.reason)).collect();
    let low = reasons[0].1;
    assert!(matches!(low, Reason::RankedLow { rank: 5, candidate } if candidate.index() == 4));
    assert_eq!(
        reasons,
        [("wheel", low), ("seal hums", Reason::NotACandidate), ("gasket", Reason::NotInText)]
    );
}

#[test]
fn leaving_an_evidence_out_equals_switching_it_off() {
    let (mut engine, gold) =
        (worked_example(), ["ip address", "router", "packets", "bridge", "port"]);
    let rows = Evaluation::new(&engine.analyse().unwrap(), &gold).leave_one_out();
    assert_eq!(rows.len(), Settings::default().evidences.len());
    for row in rows {
        let without = analyse_with(&mut engine.clone(), &[(row.evidence.name(), "off")]);
        assert_near(
            row.quality.ap,
            Evaluation::new(&without, &gold).quality(Measure::Ot).ap,
            1e-12,
        );
    }
}

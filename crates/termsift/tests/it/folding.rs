use termsift::internal::{Selection, Status};
use termsift_project::Verdict::{Accepted, Rejected};
use termsift_report::{Format, Layout};

use crate::{ENERGY, Reviewer, all, only, searched};

#[test]
fn a_folded_row_has_its_variants_joint_frequency_and_their_verdict() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.fold(true);
    let row = reviewer.rows(&searched("GHG")).remove(0);
    assert_eq!((&*row.term, row.variants, row.freq), ("greenhouse gas", vec!["GHG".into()], 4));
    reviewer.judge("GHG", Accepted);
    reviewer.fold(false);
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["greenhouse gas · GHG"]);
}

#[test]
fn folding_keeps_the_note_on_an_accepted_abbreviation() {
    let mut reviewer = Reviewer::of(ENERGY);
    ["greenhouse gas", "GHG"].iter().for_each(|term| reviewer.judge(term, Accepted));
    reviewer.note("GHG", "not in titles");
    reviewer.fold(true);
    let rows = reviewer.json(&only(Status::Accepted));
    assert!(rows.iter().any(|row| row["term"] == "GHG" && row["note"] == "not in titles"));
}

#[test]
fn a_note_on_the_long_form_does_not_hide_the_accepted_abbreviation() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.judge("GHG", Accepted);
    reviewer.note("greenhouse gas", "ask the client");
    reviewer.fold(true);
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["GHG"]);
}

#[test]
fn a_rejected_abbreviation_leaves_its_long_form_to_do() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.judge("GHG", Rejected);
    reviewer.fold(true);
    assert_eq!(reviewer.shown(&only(Status::Rejected)), ["GHG"]);
    assert!(reviewer.shown(&only(Status::Open)).contains(&"greenhouse gas".into()));
}

#[test]
fn a_stop_list_hides_only_what_it_names_and_yields_to_a_verdict() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.judge("MW", Accepted);
    reviewer.review().stop_list = ["ghg", "megawatts", "MW"].map(String::from).into();
    for fold in [false, true] {
        reviewer.fold(fold);
        let rows = reviewer.json(&all());
        let gas = rows.iter().find(|row| row["term"] == "greenhouse gas").unwrap();
        assert_eq!((gas["freq"].as_u64(), gas.get("abbreviations")), (Some(2), None));
        assert!(rows.iter().all(|row| row["term"] != "GHG" && row["term"] != "megawatt"));
        assert_eq!(reviewer.shown(&only(Status::Accepted)), ["MW"]);
    }
}

#[test]
fn a_known_term_stays_known_when_it_is_folded() {
    let mut reviewer = Reviewer::of(ENERGY);
    reviewer.review().known_terms = vec!["GHG".into()];
    reviewer.fold(true);
    assert_eq!(reviewer.shown(&only(Status::Known)), ["greenhouse gas · GHG"]);
    assert_eq!(
        reviewer.shown(&Selection { hide_known: true, ..searched("greenhouse gas") }),
        [""; 0]
    );
}

#[test]
fn tbx_has_each_accepted_term_once_and_no_other() {
    let mut reviewer = Reviewer::of(ENERGY);
    ["greenhouse gas", "GHG", "MW"].iter().for_each(|term| reviewer.judge(term, Accepted));
    reviewer.judge("rotor", Rejected);
    let tbx = reviewer.text(&only(Status::Accepted), Layout::Candidates, Format::Tbx2008);
    let terms = tbx.split("<term>").skip(1).filter_map(|rest| rest.split('<').next());
    let mut terms: Vec<&str> = terms.collect();
    terms.sort();
    assert_eq!(terms, ["GHG", "MW", "greenhouse gas"]);
    let tbx = reviewer.text(&all(), Layout::Candidates, Format::Tbx2008);
    assert!(!tbx.contains("deprecated") && !tbx.contains("<term>rotor<"));
}

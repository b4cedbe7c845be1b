use termsift::internal::{Edit, Selection, Status};
use termsift_project::{PartOfSpeech, Verdict};

use crate::{Reviewer, all, document, only, searched};

const BLADES: &str = "The rotor blade is bent. The fan blade is new. The rotor hub is heavy.";

#[test]
fn a_star_stands_for_any_letters_and_anchors_the_rest() {
    let mut reviewer = Reviewer::of(BLADES);
    assert_eq!(reviewer.shown(&searched("* BLADE")), ["fan blade", "rotor blade"]);
    assert_eq!(reviewer.shown(&searched("r*o*b")), ["rotor hub"]);
    assert_eq!(reviewer.shown(&searched("otor*")), [""; 0]);
    assert_eq!(reviewer.shown(&searched("otor ")), ["rotor", "rotor blade", "rotor hub"]);
    assert_eq!(reviewer.shown(&searched("fan blades")), ["fan blade"]);
}

#[test]
fn a_family_is_all_that_has_the_head() {
    let family = Selection { family: Some("fan blade".into()), ..all() };
    assert_eq!(Reviewer::of(BLADES).shown(&family), ["blade", "fan blade", "rotor blade"]);
}

#[test]
fn what_is_new_occurs_in_no_earlier_document() {
    let mut reviewer = Reviewer::of(BLADES);
    reviewer.project.add(vec![document("later.txt", "The hub holds the gearbox.")]).unwrap();
    assert_eq!(reviewer.shown(&Selection { only_new: true, ..all() }), ["gearbox"]);
    let in_later = Selection { document: Some("later.txt".into()), ..all() };
    assert_eq!(reviewer.shown(&in_later), ["gearbox", "hub"]);
}

#[test]
fn a_part_of_speech_is_a_filter() {
    let mut reviewer = Reviewer::of("The aerodynamic blade is heavy. It is aerodynamic.");
    reviewer.project.settings.set("candidates", "wide").unwrap();
    let of = |part| Selection { part_of_speech: Some(part), ..searched("aerodynamic") };
    assert_eq!(reviewer.shown(&of(PartOfSpeech::Noun)), ["aerodynamic blade"]);
    assert_eq!(reviewer.shown(&of(PartOfSpeech::Adjective)), ["aerodynamic"]);
}

#[test]
fn all_that_a_filter_shows_is_judged_at_once() {
    let mut reviewer = Reviewer::of(BLADES);
    let rows = reviewer.session().concept_refs(&searched("*blade"), 0..usize::MAX).unwrap();
    Edit::Judge(rows, Some(Verdict::Rejected)).apply(&mut reviewer.project);
    assert_eq!(reviewer.shown(&only(Status::Rejected)), ["blade", "fan blade", "rotor blade"]);
}

#[test]
fn a_term_that_is_no_candidate_has_a_row_with_its_frequency() {
    let mut reviewer = Reviewer::of(BLADES);
    reviewer.judge("is bent", Verdict::Accepted);
    let row = reviewer.rows(&all()).remove(0);
    assert_eq!((&*row.term, row.freq, row.scores.len()), ("is bent", 1, 0));
}

#[test]
fn a_row_from_before_an_undo_cannot_change_the_concept_that_took_its_id() {
    let mut reviewer = Reviewer::of(BLADES);
    reviewer.judge("fan blade", Verdict::Accepted);
    let stale = reviewer.row("fan blade");
    reviewer.edit("fan blade", |row| Edit::Judge(vec![row], None));
    reviewer.judge("rotor hub", Verdict::Accepted);
    Edit::Judge(vec![stale], Some(Verdict::Rejected)).apply(&mut reviewer.project);
    assert_eq!(reviewer.shown(&only(Status::Accepted)), ["rotor hub"]);
    assert_eq!(reviewer.shown(&only(Status::Rejected)), ["fan blade"]);
}

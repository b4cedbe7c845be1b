use std::rc::Rc;

use termsift::internal::{ConceptField, Edit, History, Step};
use termsift_project::{Document, Project, Role, Term, Verdict};
use termsift_rank::ContrastMode;

use crate::document;

fn record(
    history: &mut History,
    step: Step,
    project: &mut Project,
    change: impl FnOnce(&mut Project),
) {
    let before = project.clone();
    change(project);
    history.record(step, &before, project);
}

#[test]
fn a_removed_document_comes_back_and_later_settings_stay() {
    let (mut project, mut history) = (Project::default(), History::default());
    let general = Document { role: Role::Contrast, ..document("b", "two") };
    project.add(vec![document("a", "one"), general]).unwrap();
    let whole = project.documents.clone();
    record(&mut history, Step::new("Removed b"), &mut project, |it| {
        it.remove(|one| one.name == "b")
    });
    project.settings.theta = 0.5;
    assert_eq!(history.undo(&mut project), Some(Step::new("Removed b")));
    let settings = &project.settings;
    assert_eq!(
        (&project.documents, settings.contrast, settings.theta),
        (&whole, ContrastMode::Own, 0.5)
    );
    history.redo(&mut project);
    assert_eq!((project.documents.len(), project.settings.contrast), (1, ContrastMode::BuiltIn));
}

#[test]
fn the_words_typed_into_a_field_are_one_step() {
    let (mut project, mut history) = (Project::default(), History::default());
    let row = || Term::new("en", "rotor").into();
    let accept = Edit::Judge(vec![row()], Some(Verdict::Accepted));
    record(&mut history, Step::new("Accepted"), &mut project, |it| accept.apply(it));
    for note in ["a", "as", "ask"] {
        let step = Step { run: Some("note".into()), ..Step::default() };
        let edit = Edit::Describe(row(), ConceptField::Note(note.into()));
        record(&mut history, step, &mut project, |it| edit.apply(it));
    }
    Rc::make_mut(&mut project.review).fold_variants = Some(true);
    history.undo(&mut project);
    let review = &project.review;
    assert_eq!((&*review.concepts()[0].note, review.fold_variants), ("", Some(true)));
    assert_eq!(history.next_undo(), Some(&Step::new("Accepted")));
}

#[test]
fn left_out_passages_join_and_part() {
    let mut project = Project::default();
    project.add(vec![document("a", &"x".repeat(30))]).unwrap();
    for (bytes, out) in [(0..10, true), (20..25, true), (5..20, true), (8..12, false)] {
        Edit::LeaveOut { document: "a".into(), bytes, out }.apply(&mut project);
    }
    assert_eq!(project.documents[0].left_out, [0..8, 12..25]);
}

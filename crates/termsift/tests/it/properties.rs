//! What holds of exports and of undo after any verdicts, notes, lists and folds.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::Value;
use termsift::internal::{Edit, ExportRequest, History, Status, Step, TermField};
use termsift_project::{Quotation, Verdict};
use termsift_report::{Format, Layout};

use crate::{ENERGY, Reviewer, all, only};

const TERMS: [&str; 8] = [
    "greenhouse gas",
    "GHG",
    "megawatt",
    "MW",
    "wind farm",
    "wind-farm",
    "rotor",
    "not in the text",
];

#[derive(Clone, Copy, Debug)]
enum Action {
    Accept,
    Reject,
    TakeBack,
    Note,
    Example,
    Stop,
    Know,
    Fold,
    Merge(usize),
    Split,
}

fn actions() -> impl Strategy<Value = Vec<(Action, usize)>> {
    use Action::*;
    let simple = [Accept, Accept, Accept, Reject, TakeBack, Note, Example, Stop, Know, Fold, Split];
    let action = prop_oneof![
        11 => prop::sample::select(simple.to_vec()),
        1 => (0..TERMS.len()).prop_map(Merge),
    ];
    prop::collection::vec((action, 0..TERMS.len()), 0..14)
}

/// What the user did, kept apart from the library's own record.
#[derive(Default)]
struct Done {
    verdicts: BTreeMap<String, Verdict>,
    /// For a term, its concept's note or its own example.
    texts: BTreeMap<(String, bool), String>,
    stopped: BTreeSet<String>,
}

fn act(reviewer: &mut Reviewer, done: &mut Done, (action, at): (Action, usize), serial: usize) {
    let (term, text) = (TERMS[at], format!("text{serial}."));
    let row = reviewer.row(term);
    let own = row.terms[0].clone();
    let mut names: Vec<String> = row.terms.iter().map(|term| term.name().into()).collect();
    let concept = row.resolve(&reviewer.project.review).cloned();
    let stored: Vec<String> =
        concept.iter().flat_map(|it| &it.terms).map(|term| term.name().into()).collect();
    let mut judge = |names: &[String], verdict: Option<Verdict>| {
        done.verdicts.retain(|name, _| !names.contains(name));
        done.verdicts.extend(names.iter().filter_map(|name| Some((name.clone(), verdict?))));
    };
    match action {
        Action::Accept | Action::Reject | Action::TakeBack => {
            let verdict = match action {
                Action::Accept => Some(Verdict::Accepted),
                Action::Reject => Some(Verdict::Rejected),
                _ => None,
            };
            judge(&[names, stored].concat(), verdict);
            Edit::Judge(vec![row], verdict).apply(&mut reviewer.project);
        }
        Action::Note => {
            done.texts.retain(|(name, is_note), _| !(*is_note && stored.contains(name)));
            done.texts.insert((own.name().into(), true), text.clone());
            reviewer.note(term, &text);
        }
        Action::Example => {
            done.texts.insert((own.name().into(), false), text.clone());
            let field = TermField::Context(Quotation::cited(&text, ""));
            Edit::DescribeTerm(row, own, field).apply(&mut reviewer.project);
        }
        Action::Stop => {
            done.stopped.insert(term.into());
            reviewer.review().stop_list.push(term.into());
        }
        Action::Know => reviewer.review().known_terms.push(term.into()),
        Action::Fold => reviewer.fold(at % 2 == 0),
        Action::Merge(other) => {
            let other = reviewer.row(TERMS[other]);
            let more = other.resolve(&reviewer.project.review).into_iter().flat_map(|it| &it.terms);
            names.extend(other.terms.iter().chain(more).map(|term| term.name().into()));
            judge(&[names, stored].concat(), Some(Verdict::Accepted));
            Edit::Merge(vec![row, other]).apply(&mut reviewer.project);
        }
        Action::Split => {
            let Some(last) = concept.filter(|it| it.terms.len() > 1).map(|it| it.terms.clone())
            else {
                return;
            };
            // The note stays with the rest of the concept.
            let (rest, last) = (last[0].name(), last[last.len() - 1].clone());
            if let Some(note) = done.texts.remove(&(last.name().into(), true)) {
                done.texts.insert((rest.into(), true), note);
            }
            Edit::Split(row, last).apply(&mut reviewer.project);
        }
    }
}

fn terms_in(rows: &[Value]) -> Vec<String> {
    let lists = rows.iter().flat_map(|row| [&row["abbreviations"], &row["variants"]]);
    let others = lists.filter_map(Value::as_array).flatten();
    let terms = rows.iter().map(|row| &row["term"]).chain(others);
    terms.map(|term| term.as_str().unwrap().into()).collect()
}

fn check(reviewer: &mut Reviewer, done: &Done) -> Result<(), TestCaseError> {
    let accepted = only(Status::Accepted);
    let rows = reviewer.json(&accepted);
    let (exported, whole) = (terms_in(&rows), Value::from(rows).to_string());
    let is_accepted = |name: &String| done.verdicts.get(name) == Some(&Verdict::Accepted);
    for name in done.verdicts.keys().filter(|name| is_accepted(name)) {
        prop_assert_eq!(exported.iter().filter(|term| *term == name).count(), 1, "{}", name);
    }
    for (_, text) in done.texts.iter().filter(|((name, _), _)| is_accepted(name)) {
        prop_assert!(whole.contains(text), "{text} is missing from {whole}");
    }

    let visible = reviewer.shown(&accepted).join(" · ");
    for term in &exported {
        prop_assert!(visible.split(" · ").any(|seen| seen == term), "{term} was not on show");
        let is_proposed = reviewer.project.review.fold_variants == Some(true)
            && !done.verdicts.contains_key(term);
        prop_assert!(is_accepted(term) || is_proposed, "{term} was not accepted");
    }
    for term in terms_in(&reviewer.json(&all())) {
        let is_hidden = done.stopped.contains(&term) && !done.verdicts.contains_key(&term);
        prop_assert!(!is_hidden, "{term} is on the stop list");
    }

    for selection in [accepted, all(), only(Status::Open)] {
        for (format, mark, extra) in
            [(Format::Csv, "\r\n", 1), (Format::Tbx2008, "<termEntry id=\"c", 0)]
        {
            let request = ExportRequest::new(selection.clone(), vec![], Layout::Candidates, format);
            let count = reviewer.session().export_count(&request);
            let file = reviewer.text(&selection, Layout::Candidates, format);
            prop_assert_eq!(count + extra, file.matches(mark).count());
        }
    }
    Ok(())
}

#[test]
fn an_export_holds_what_was_accepted_and_seen_and_undo_takes_back_each_step() {
    let reviewer = RefCell::new(Reviewer::of(ENERGY));
    let start = reviewer.borrow().project.clone();
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 150,
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(&actions(), |actions| {
        let reviewer = &mut *reviewer.borrow_mut();
        reviewer.project = start.clone();
        let (mut done, mut history, mut states) = (Done::default(), History::default(), Vec::new());
        for (serial, action) in actions.into_iter().enumerate() {
            let before = reviewer.project.clone();
            act(reviewer, &mut done, action, serial);
            history.record(Step::default(), &before, &reviewer.project);
            states.extend((before != reviewer.project).then_some(before));
        }
        check(reviewer, &done)?;
        for state in states.into_iter().rev() {
            history.undo(&mut reviewer.project);
            prop_assert_eq!(&reviewer.project, &state);
        }
        prop_assert!(history.next_undo().is_none());
        Ok(())
    });
    outcome.unwrap();
}

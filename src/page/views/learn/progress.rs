//! What a student has done, kept in this browser.

use serde::{Deserialize, Serialize};
use termsift_course::problem::Problem;
use yew::prelude::*;

use crate::browser::preferences;

pub(super) fn is_done(page: &str) -> bool {
    preferences::get(&format!("done.{page}")).is_some()
}

pub(super) fn mark_done(page: &str) {
    preferences::set(&format!("done.{page}"), "yes");
}

/// The answers given to some problems.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attempt {
    /// The right answers. Under other ones, the attempt starts afresh.
    about: Vec<String>,
    pub given: Vec<String>,
    /// The answers that have been shown to the student.
    pub shown: Vec<bool>,
}

/// The attempt kept under `name`, with room for `answers`, and a way to replace it.
#[hook]
pub(super) fn use_attempt(
    name: &str,
    problems: &[Problem],
    answers: usize,
) -> (Attempt, Callback<Attempt>) {
    let (name, redraw) = (format!("attempt.{name}"), use_force_update());
    let lines = problems.iter().flat_map(|problem| &problem.lines);
    let about: Vec<String> = lines.map(|line| line.answer.written()).collect();
    // A browser may refuse to store anything, so the latest is held here too.
    let held = use_mut_ref(|| {
        preferences::get(&name).and_then(|text| serde_json::from_str::<Attempt>(&text).ok())
    });
    let fits = |attempt: &Attempt| {
        attempt.about == about && [attempt.given.len(), attempt.shown.len()] == [answers; 2]
    };
    let attempt = held.borrow().clone().filter(fits);
    let keep = Callback::from(move |attempt: Attempt| {
        preferences::set(&name, &serde_json::to_string(&attempt).unwrap_or_default());
        held.replace(Some(attempt));
        redraw.force_update();
    });
    let fresh =
        || Attempt { about, given: vec![String::new(); answers], shown: vec![false; answers] };
    (attempt.unwrap_or_else(fresh), keep)
}

impl Attempt {
    /// A handler that records an answer.
    pub(super) fn on_answer(&self, at: usize, keep: &Callback<Self>) -> Callback<String> {
        let attempt = self.clone();
        keep.reform(move |given| {
            let mut attempt = attempt.clone();
            attempt.given[at] = given;
            attempt
        })
    }

    /// A handler that shows some of the right answers.
    pub(super) fn on_show(
        &self,
        which: std::ops::Range<usize>,
        keep: &Callback<Self>,
    ) -> Callback<MouseEvent> {
        let mut attempt = self.clone();
        attempt.shown[which].fill(true);
        keep.reform(move |_| attempt.clone())
    }
}

//! A problem to try, checked step by step against the engine's own values.

use termsift_course::problem::{Derivation, Problem, ProblemLine};
use yew::prelude::*;

use super::problem::{answer_field, rule, solution, statement, steps};
use super::progress::use_attempt;

#[derive(Properties, PartialEq)]
pub(super) struct ExerciseProps {
    /// What the attempt is kept under.
    pub name: AttrValue,
    pub problem: Problem,
    /// Called when every step is right, and no answer had to be shown.
    pub onsolved: Callback<()>,
    /// What to offer underneath.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn Exercise(
    ExerciseProps { name, problem, onsolved, children }: &ExerciseProps,
) -> Html {
    let (attempt, keep) = use_attempt(name, std::slice::from_ref(problem), problem.lines.len());
    let is_right = |at: usize| problem.lines[at].answer.accepts(&attempt.given[at]);
    let asked: Vec<usize> =
        (0..problem.lines.len()).filter(|&at| problem.lines[at].is_asked()).collect();
    let right = asked.iter().filter(|&&at| is_right(at)).count();
    let was_helped = attempt.shown.contains(&true);
    use_effect_with(right == asked.len() && !was_helped, {
        let onsolved = onsolved.clone();
        move |&is_solved| {
            if is_solved {
                onsolved.emit(());
            }
        }
    });

    let step = |at: usize, line: &ProblemLine| {
        let is_tried = !attempt.given[at].trim().is_empty();
        let is_open = is_right(at) || attempt.shown[at];
        // A step without a formula has only a hint to add, which a right answer does not need.
        let has_more = attempt.shown[at]
            || matches!(line.source, Derivation::Worked { .. })
            || Some(&at) == asked.last();
        html! {
            <>
                { answer_field(line, &attempt.given[at], false, attempt.on_answer(at, &keep)) }
                <div class="feedback" role="status" data-right={is_tried.then(|| is_right(at).to_string())}>
                    if is_tried { <b class="verdict">{ if is_right(at) { "Right" } else { "Not yet" } }</b> }
                    if is_open && has_more {
                        { solution(problem, line) }
                    } else if is_tried && !is_open {
                        { rule(problem, line) }
                    }
                    if is_tried && !is_right(at) {
                        <button
                            class="quiet reveal"
                            aria-disabled={is_open.to_string()}
                            onclick={attempt.on_show(at..at + 1, &keep)}
                        >
                            { "Show the answer" }
                        </button>
                    }
                </div>
            </>
        }
    };
    let summary = match (right == asked.len(), was_helped) {
        (true, false) => "All right.".into(),
        (true, true) => "All right, with help. Solve one unaided to have it ticked off.".into(),
        _ if asked.iter().all(|&at| problem.lines[at].answer.number().is_none()) => String::new(),
        _ => format!("{right} of {} right. Enter or Tab checks a step.", asked.len()),
    };
    html! {
        <>
            { statement(problem) }
            { steps(problem, &step) }
            <div class="row apart">
                <p class="note tally" role="status">{ summary }</p>
                { children.clone() }
            </div>
        </>
    }
}

//! One sentence: its parse (the unithood paper's Figure 1), and the filter and the merges step by step (Figure 2).

use std::ops::Range;

use termsift_rank::unithood::{Merge, Step, Trace};
use yew::prelude::*;

use super::arcs::arcs;
use crate::widgets::controls::sets;
use crate::widgets::figures::{count, fixed};
use crate::widgets::layout::scroll_x;

#[derive(Properties, PartialEq)]
pub(super) struct StepperProps {
    pub trace: Trace,
    /// Whether the parse's table starts open.
    pub with_table: bool,
}

fn words(trace: &Trace, span: Range<usize>) -> String {
    trace.tokens[span].iter().map(|token| token.form.as_str()).collect::<Vec<_>>().join(" ")
}

fn about_step(trace: &Trace, step: &Step) -> String {
    let way = match step.token.cmp(&step.noun) {
        std::cmp::Ordering::Less => "To the left, ",
        std::cmp::Ordering::Equal => "",
        std::cmp::Ordering::Greater => "To the right, ",
    };
    format!("{way}“{}” {}.", trace.tokens[step.token].form, step.outcome.description())
}

fn about_merge(trace: &Trace, Merge { left, right, pair }: &Merge) -> String {
    let (assessment, counts) = (&pair.assessment, &pair.assessment.counts);
    format!(
        "“{}” is on {} pages, and its parts on {} and {}; MI is {}. It {}, as {}.",
        words(trace, left.start..right.end),
        count(counts.n_s),
        count(counts.n_x),
        count(counts.n_y),
        fixed(assessment.uh.mi, 3),
        if pair.merged { "is one unit" } else { "stays two phrases" },
        if pair.overridden { "you have marked it so" } else { assessment.clause.description() },
    )
}

#[component]
pub(super) fn Stepper(StepperProps { trace, with_table }: &StepperProps) -> Html {
    let last = trace.steps.len() + trace.merges.len();
    let position = use_state_eq(|| usize::MAX);
    let at = (*position).min(last);
    let (step, merge) = (
        trace.steps.get(at),
        at.checked_sub(trace.steps.len()).and_then(|at| trace.merges.get(at)),
    );
    let merged =
        &trace.merges[..(at + 1).saturating_sub(trace.steps.len()).min(trace.merges.len())];
    let class = |token: usize| {
        let joined =
            trace.steps.iter().take(at + 1).any(|step| step.token == token && step.outcome.is_in());
        let spans = |merge: &Merge| (merge.left.start..merge.right.end).contains(&token);
        let in_unit = merged.iter().any(|merge| merge.pair.merged && spans(merge));
        let in_focus = step.is_some_and(|step| step.token == token) || merge.is_some_and(spans);
        classes!(
            joined.then_some("in-phrase"),
            in_unit.then_some("in-unit"),
            in_focus.then_some("in-focus")
        )
    };
    let units: Vec<_> =
        trace.units.iter().map(|unit| format!("“{}”", words(trace, unit.clone()))).collect();
    let caption = match (step, merge) {
        (Some(step), _) => about_step(trace, step),
        (_, Some(merge)) => about_merge(trace, merge),
        _ if units.is_empty() => "It has no noun, so it gives no phrase.".into(),
        _ => format!("The units: {}.", units.join(", ")),
    };
    let table = html! {
        <table class="parse">
            <thead>
                <tr>
                    for name in ["#", "Word", "Lemma", "Tag", "Depends on", "Relation"] {
                        <th scope="col">{ name }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (number, token) in (1..).zip(&trace.tokens) {
                    <tr class={class(number - 1)}>
                        <td>{ number }</td>
                        <th scope="row">{ &token.form }</th>
                        <td>{ &token.lemma }</td>
                        <td>{ token.tag.name() }</td>
                        <td>
                            { token.parent.map_or("–".into(), |parent| format!("{} {}", parent + 1, trace.tokens[parent].form)) }
                        </td>
                        <td>{ token.relation.name() }</td>
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <div class="stepper stack">
            { scroll_x("The parse", arcs(&trace.tokens, class)) }
            <div class="row">
                <button
                    class="step-back"
                    disabled={at == 0}
                    onclick={sets(&position, at.saturating_sub(1))}
                >
                    { "Back" }
                </button>
                <button
                    class="step-on primary"
                    disabled={last == 0}
                    onclick={sets(&position, if at == last { 0 } else { at + 1 })}
                >
                    { if at == last { "Step through it" } else { "Next step" } }
                </button>
                if at < last { <span class="note">{ format!("{} of {last}", at + 1) }</span> }
            </div>
            <p class="caption why" role="status">{ caption }</p>
            <details open={*with_table}>
                <summary>{ "The parse as a table" }</summary>
                { scroll_x("The parse as a table", table) }
            </details>
        </div>
    }
}

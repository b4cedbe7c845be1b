//! One sentence: its parse (the unithood paper's Figure 1), and the filter and the merges step by step (Figure 2).

use std::ops::Range;

use termsift_course::decision;
use termsift_rank::unithood::{Merge, Step, Thresholds, Trace};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::arcs::arcs;
use crate::widgets::controls::sets;
use crate::widgets::figures::{count, counted};
use crate::widgets::layout::scroll_x;
use crate::widgets::notation::source_name;

#[derive(Properties, PartialEq)]
pub(super) struct StepperProps {
    pub trace: Trace,
    pub thresholds: Thresholds,
    /// The name of the remote source of page counts, if one is chosen.
    pub source: Option<String>,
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

fn about_merge(props: &StepperProps, Merge { left, right, pair }: &Merge) -> String {
    let counts = &pair.assessment.counts;
    let reason = decision::reason(&pair.assessment, &props.thresholds);
    let outcome = if pair.merged { "is one unit" } else { "stays two phrases" };
    let why = match pair.overridden {
        true => format!(", because you marked it so. By the rule, {reason}"),
        false => format!(": {reason}"),
    };
    format!(
        "“{}” {outcome}{why}. Of {} in {}, the whole is on {}, “{}” on {} and “{}” on {}.",
        words(&props.trace, left.start..right.end),
        counted(counts.pages, "page"),
        source_name(pair.source, props.source.as_deref()),
        count(counts.n_s),
        pair.left,
        count(counts.n_x),
        pair.right,
        count(counts.n_y),
    )
}

/// Scrolls the parse sideways, and not the page, to bring the words in focus to its middle.
fn centre_focus(stepper: &Element) -> Option<()> {
    let parse = stepper.query_selector(".scroll-x").ok()??;
    let words = parse.query_selector_all(".in-focus rect").ok()?;
    let edges =
        |at: u32| Some(words.item(at)?.unchecked_into::<Element>().get_bounding_client_rect());
    let middle = edges(0)?.left().midpoint(edges(words.length() - 1)?.right());
    let frame = parse.get_bounding_client_rect();
    parse.set_scroll_left(
        parse.scroll_left() + (middle - frame.left().midpoint(frame.right())) as i32,
    );
    Some(())
}

#[component]
pub(super) fn Stepper(props: &StepperProps) -> Html {
    let StepperProps { trace, with_table, .. } = props;
    let last = trace.steps.len() + trace.merges.len();
    let position = use_state_eq(|| usize::MAX);
    let at = (*position).min(last);
    let node = use_node_ref();
    use_effect_with((node.clone(), at), |(node, _)| {
        node.cast().and_then(|stepper| centre_focus(&stepper));
    });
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
        (_, Some(merge)) => about_merge(props, merge),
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
        <div ref={node} class="stepper stack">
            { scroll_x("The parse", arcs(&trace.tokens, class)) }
            <div class="row">
                <button
                    class="step-back"
                    aria-disabled={(at == 0).to_string()}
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
            if at == last && !trace.merges.is_empty() {
                <ul class="decisions note">
                    for merge in &trace.merges { <li>{ about_merge(props, merge) }</li> }
                </ul>
            }
            <details open={*with_table}>
                <summary>{ "The parse as a table" }</summary>
                { scroll_x("The parse as a table", table) }
            </details>
        </div>
    }
}

//! Sets a problem: its data, and its steps either solved or left open.

use termsift_course::problem::{Derivation, Problem, ProblemLine, RightAnswer};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::figures::capitalised;
use crate::widgets::math::{expression, math, number, operand};

/// The task, and all that is given.
pub(super) fn statement(problem: &Problem) -> Html {
    html! {
        <>
            if !problem.task.is_empty() { <p class="prose task">{ &problem.task }</p> }
            if let Some((headings, rows)) = problem.table.split_first() {
                <table class="data">
                    <thead><tr>for heading in headings { <th scope="col">{ heading }</th> }</tr></thead>
                    <tbody>for row in rows { <tr>for cell in row { <td>{ cell }</td> }</tr> }</tbody>
                </table>
            }
            if !problem.lines.iter().all(ProblemLine::is_asked) {
                <dl class="givens">
                    for line in problem.lines.iter().filter(|line| !line.is_asked()) {
                        <div>
                            <dt>
                                <math>{ symbol(line) }<mo>{ "=" }</mo>{ line.answer.number().map(number) }</math>
                            </dt>
                            <dd>{ &line.meaning }</dd>
                        </div>
                    }
                </dl>
            }
        </>
    }
}

fn symbol(line: &ProblemLine) -> Html {
    expression(&line.symbol, &|_| Html::default())
}

/// "Its tendency, DT"
pub(super) fn label(line: &ProblemLine) -> Html {
    html! {
        <span class="asks">
            { capitalised(&line.meaning) }
            if !line.symbol.is_empty() { { ", " }{ math(&line.symbol) } }
        </span>
    }
}

fn equation(parts: Html) -> Html {
    html! { <div class="equation">{ parts }</div> }
}

/// The step's formula in symbols, if it has one.
pub(super) fn rule(problem: &Problem, line: &ProblemLine) -> Html {
    let Derivation::Worked { formula, inputs } = &line.source else { return Html::default() };
    let formula = expression(formula, &|slot| symbol(&problem.lines[inputs[slot]]));
    equation(html! { <math displaystyle="true"><mo>{ "=" }</mo>{ formula }</math> })
}

/// The step with its numbers in it, and the answer.
pub(super) fn solution(problem: &Problem, line: &ProblemLine) -> Html {
    let value = |at: usize| problem.lines[at].answer.number().unwrap_or_default();
    match (&line.source, line.answer.number()) {
        (Derivation::Worked { formula, inputs }, Some(answer)) => equation(html! {
            <>
                if !inputs.is_empty() {
                    <math displaystyle="true" class="with-numbers">
                        <mo>{ "=" }</mo>
                        { expression(formula, &|slot| operand(value(inputs[slot]))) }
                    </math>
                }
                <math class={classes!("answer", (!inputs.is_empty()).then_some("result"))}>
                    <mo>{ "=" }</mo>{ number(answer) }
                </math>
            </>
        }),
        (Derivation::Reasoned(reason), _) => html! {
            <p class="reason"><b class="answer">{ line.answer.written() }</b>{ ". " }{ reason }</p>
        },
        _ => Html::default(),
    }
}

/// A list of the asked lines. `step` gets each with its number in the problem.
pub(super) fn steps(problem: &Problem, step: &dyn Fn(usize, &ProblemLine) -> Html) -> Html {
    let asked = problem.lines.iter().enumerate().filter(|(_, line)| line.is_asked());
    html! {
        <div class="scroll-x" tabindex="0" role="group" aria-label="Steps">
            <ol class="steps">for (at, line) in asked { <li>{ step(at, line) }</li> }</ol>
        </div>
    }
}

pub(super) fn solved(problem: &Problem) -> Html {
    let step = |_, line: &ProblemLine| html! { <>{ label(line) }{ solution(problem, line) }</> };
    html! { <>{ statement(problem) }{ steps(problem, &step) }</> }
}

/// Buttons for a choice, and else a box for a number.
pub(super) fn answer_field(
    line: &ProblemLine,
    given: &str,
    is_locked: bool,
    onanswer: Callback<String>,
) -> Html {
    let RightAnswer::Choice { options, .. } = &line.answer else {
        let read = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
        return html! {
            <label class="answer-field">
                { label(line) }
                <AnswerBox given={given.to_owned()} {is_locked} onchange={onanswer.reform(read)} />
            </label>
        };
    };
    html! { <>{ label(line) }{ choices(options, options.iter().position(|option| option == given), is_locked, {
        let options = options.clone();
        onanswer.reform(move |at: usize| options[at].clone())
    }) }</> }
}

pub(super) fn choices(
    options: &[String],
    chosen: Option<usize>,
    is_locked: bool,
    onchoose: Callback<usize>,
) -> Html {
    html! {
        <div class="row choices">
            for (at, option) in options.iter().enumerate() {
                <button
                    class="choice"
                    aria-pressed={(chosen == Some(at)).to_string()}
                    aria-disabled={is_locked.to_string()}
                    onclick={(!is_locked).then(|| onchoose.reform(move |_| at))}
                >
                    { option }
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerBoxProps {
    given: AttrValue,
    is_locked: bool,
    onchange: Callback<Event>,
}

/// A redraw must not take away what is being typed.
#[component]
fn AnswerBox(props: &AnswerBoxProps) -> Html {
    let node = crate::widgets::controls::use_own_text(&props.given);
    html! { <input ref={node} autocomplete="off" size="9" readonly={props.is_locked} onchange={&props.onchange} /> }
}

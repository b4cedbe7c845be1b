//! For the lecturer: a route through the lessons, and a worksheet with its key.

use termsift_app::engine::lessons::GetProblems;
use termsift_course::lessons::CONTENTS;
use termsift_course::problem::{Problem, ProblemLine, RightAnswer};
use termsift_course::route::ROUTE;
use termsift_project::View;
use yew::prelude::*;

use super::problem::{label, rule, solved, statement, steps};
use super::{presenting_href, seed_field};
use crate::browser::window;
use crate::state::{use_dispatch, use_store};
use crate::widgets::layout::pages;
use crate::work::query::use_query;

#[component]
pub(super) fn Route() -> Html {
    let (state, mut minute) = (use_store(), 0);
    let legs = ROUTE.iter().map(|leg| {
        let (start, title) = (minute, CONTENTS[leg.number()].1);
        minute += leg.minutes;
        html! {
            <li>
                <span class="minutes">{ format!("{start}–{minute} min") }</span>
                <div>
                    <h2><a href={state.href(View::Learn, leg.lesson)}>{ title }</a></h2>
                    <p><b>{ "Aim: " }</b>{ leg.aim }</p>
                    <p class="note">{ leg.activity }</p>
                </div>
                <a class="button screen-only" aria-label={format!("Present “{title}”")} href={presenting_href(&state, leg.lesson)}>
                    { "Present" }
                </a>
            </li>
        }
    });
    html! {
        <>
            <p class="prose">
                { "Every step runs on the open corpus, so you can teach on texts from your students’ own field. “Present” shows one figure at a time in large type: the arrow keys or a clicker move along this route, and Esc ends it." }
            </p>
            <ol id="route">{ for legs }</ol>
            <p class="prose">
                { "For homework, set the other lessons and the " }
                <a href={state.href(View::Learn, "worksheet")}>{ "worksheet" }</a>
                { ". The " }
                <a href={state.href(View::Learn, "quiz")}>{ "quiz" }</a>
                { " ends in a file to hand in. With a sample, the address of any page brings a student to the same numbers." }
            </p>
        </>
    }
}

fn blank(problem: &Problem) -> Html {
    let step = |_, line: &ProblemLine| {
        html! {
            <>
                { label(line) }
                { rule(problem, line) }
                if let RightAnswer::Choice { options, .. } = &line.answer {
                    <ul class="tick-boxes">for option in options { <li>{ option }</li> }</ul>
                } else {
                    <span class="blank" />
                }
            </>
        }
    };
    html! { <>{ statement(problem) }{ steps(problem, &step) }</> }
}

#[component]
pub(super) fn Worksheet() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let (seed, is_key) = (state.link.seed.unwrap_or(1), state.link.page == "key");
    let problems = use_query(GetProblems::Worksheet { seed }).unwrap_or_default();
    html! {
        <>
            <div class="row screen-only">
                { pages(&state, View::Learn, &[("worksheet", "Worksheet"), ("key", "Key")]) }
                { seed_field(&dispatch, seed) }
                <button id="print" class="primary" onclick={|_| drop(window().print())}>{ "Print" }</button>
            </div>
            <p id="sheet-source">
                { format!("Corpus: {}. Seed: {seed}. Logarithms have base 10 unless marked. Keep four significant digits.", state.project().name) }
            </p>
            if !is_key { <p class="student-name">{ "Name" }<span class="blank" /></p> }
            for (at, problem) in problems.iter().enumerate() {
                <section class="card problem sheet">
                    <h2 class="kind">{ format!("Problem {}", at + 1) }</h2>
                    { if is_key { solved(problem) } else { blank(problem) } }
                </section>
            }
        </>
    }
}

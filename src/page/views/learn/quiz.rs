//! Ten questions, marked together, and a result to hand in.

use termsift_app::engine::lessons::GetProblems;
use termsift_course::lessons::CONTENTS;
use termsift_course::problem::Problem;
use termsift_course::quiz;
use yew::prelude::*;

use super::problem::{answer_field, solution, statement};
use super::progress::{is_done, use_attempt};
use super::seed_field;
use crate::browser::{cause, save};
use crate::state::{use_dispatch, use_store};
use crate::widgets::controls::typed;
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(super) struct QuizProps {
    pub onfinished: Callback<()>,
}

#[component]
pub(super) fn Quiz(props: &QuizProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let seed = state.link.seed.unwrap_or(1);
    html! {
        <>
            <p class="prose">
                { "Ten questions on the whole course. You need a calculator, and may look back at the lessons: your answers are kept. They are marked when you finish, and cannot be changed after that. Another seed gives another quiz." }
            </p>
            <div class="row screen-only">{ seed_field(&dispatch, seed) }</div>
            <div class="stack"><Questions key={seed} {seed} onfinished={&props.onfinished} /></div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionsProps {
    seed: u32,
    onfinished: Callback<()>,
}

#[component]
fn Questions(QuestionsProps { seed, onfinished }: &QuestionsProps) -> Html {
    let (state, dispatch, student) = (use_store(), use_dispatch(), use_state_eq(String::new));
    let questions = use_query(GetProblems::Quiz { seed: *seed }).unwrap_or_default();
    let (attempt, keep) = use_attempt(&format!("quiz.{seed}"), &questions, questions.len());
    let is_finished = attempt.shown.contains(&true);
    let question = |(at, question): (usize, &Problem)| {
        let (line, given) = (question.lines.last()?, &attempt.given[at]);
        let is_right = quiz::is_right(question, given);
        Some(html! {
            <section class="card problem question">
                <h2 class="kind">{ format!("Question {}", at + 1) }</h2>
                { statement(question) }
                { answer_field(line, given, is_finished, attempt.on_answer(at, &keep)) }
                if is_finished {
                    <div class="feedback scroll-x" data-right={is_right.to_string()}>
                        <b class="verdict">{ if is_right { "Right" } else { "Wrong. The answer:" } }</b>
                        { solution(question, line) }
                    </div>
                }
            </section>
        })
    };
    let finish = {
        let (show, onfinished) = (attempt.on_show(0..questions.len(), &keep), onfinished.clone());
        Callback::from(move |event| {
            show.emit(event);
            onfinished.emit(());
        })
    };
    let hand_in = {
        let (questions, given, student, seed) =
            (questions.clone(), attempt.given.clone(), student.clone(), seed.to_string());
        Callback::from(move |_| {
            let solved = CONTENTS.iter().filter(|lesson| is_done(lesson.0)).count();
            let heading = [
                ("Name", student.trim()),
                ("Date", &String::from(js_sys::Date::new_0().to_iso_string())),
                ("Corpus", &state.project().name),
                ("Seed", &seed),
                ("Exercises solved", &format!("{solved} of {}", CONTENTS.len())),
            ];
            let name = format!("{}.txt", save::stem(&format!("termsift quiz {}", *student)));
            if let Err(error) = save::file(
                &name,
                "text/plain",
                quiz::result(&heading, &questions, &given).as_bytes(),
            ) {
                dispatch.error(format!("{name} could not be saved: {}", cause(error)));
            }
        })
    };
    let answered = attempt.given.iter().filter(|given| !given.trim().is_empty()).count();
    let name_student = student.setter();
    html! {
        if !questions.is_empty() {
            { for questions.iter().enumerate().filter_map(question) }
            <section id="quiz-result" class="card">
                <p class="why" role="status">
                    if is_finished {
                        { format!("You have {} of {} right.", quiz::marks(&questions, &attempt.given), questions.len()) }
                    } else {
                        { format!("You have answered {answered} of {}.", questions.len()) }
                    }
                </p>
                <div class="row screen-only">
                    <label class="field">
                        { "Your name" }
                        <input id="student" autocomplete="name" value={(*student).clone()} oninput={move |event| name_student.set(typed(event))} />
                    </label>
                    <button id="finish-quiz" class="primary" onclick={if is_finished { hand_in } else { finish }}>
                        { if is_finished { "Save the result" } else { "Finish and mark" } }
                    </button>
                </div>
            </section>
        }
    }
}

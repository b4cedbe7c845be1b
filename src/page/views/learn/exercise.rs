//! Something to try, checked against the engine's own value.

use termsift_app::engine::lessons::{Fact, Facts};
use yew::prelude::*;

use super::content::Exercise;
use super::prose::{fact, filled, prose};
use crate::widgets::controls::{sets, typed};

/// Leaves room for rounding on the way: a share of the answer, or this much near 0.
const TOLERANCE: (f64, f64) = (0.01, 0.011);

#[derive(Properties, PartialEq)]
pub(super) struct TryProps {
    pub exercise: &'static Exercise,
    pub facts: std::rc::Rc<Facts>,
}

/// A comma may part thousands or decimals, so both readings count.
fn is_near(typed: &str, answer: f64) -> bool {
    let typed = typed.replace([' ', '%'], "").replace('−', "-");
    let readings = [typed.replace(',', ""), typed.replace(',', ".")];
    readings
        .iter()
        .filter_map(|text| text.parse::<f64>().ok())
        .any(|value| (value - answer).abs() <= (TOLERANCE.0 * answer.abs()).max(TOLERANCE.1))
}

#[component]
pub(super) fn Try(TryProps { exercise, facts }: &TryProps) -> Html {
    let (text, given, shown) =
        (use_state_eq(String::new), use_state_eq(|| None::<String>), use_state_eq(|| false));
    let (Some(question), Some(answer)) =
        (prose(exercise.question, facts), fact(facts, exercise.answer))
    else {
        return html! {
            <p class="card note">
                { "This corpus has nothing to set this exercise on. The sample has: open it under Corpus, Projects." }
            </p>
        };
    };
    let is_right = given.as_ref().map(|given| match answer {
        Fact::Text(answer) => given == answer,
        Fact::Number(answer) => is_near(given, *answer),
    });
    let mut choices: Vec<String> =
        exercise.choices.iter().filter_map(|choice| filled(choice, facts)).collect();
    choices.sort_by_key(|choice| choice.to_lowercase());
    let (check, set_text) = (sets(&given, Some((*text).clone())), text.setter());
    html! {
        <section id="exercise" class="card">
            <h3>{ "Try it" }</h3>
            <p class="prose">{ question }</p>
            if choices.is_empty() {
                <form
                    class="row"
                    onsubmit={check.reform(|event: SubmitEvent| event.prevent_default())}
                >
                    <input
                        id="answer"
                        inputmode="text"
                        autocomplete="off"
                        size="10"
                        aria-label="Your answer"
                        value={(*text).clone()}
                        oninput={move |event| set_text.set(typed(event))}
                    />
                    <button id="check" class="primary">{ "Check" }</button>
                </form>
            } else {
                <div class="row">
                    for choice in choices {
                        <button class="choice" onclick={sets(&given, Some(choice.clone()))}>
                            { choice }
                        </button>
                    }
                </div>
            }
            <p
                id="feedback"
                role="status"
                data-right={is_right.map(|is_right| is_right.to_string())}
            >
                if is_right == Some(true) {
                    <b>{ "Right. " }</b>
                    { prose(exercise.because, facts) }
                } else if *shown {
                    { prose(exercise.because, facts) }
                } else if is_right.is_some() {
                    <b>{ "Not yet. " }</b>
                    { exercise.hint }
                    { " " }
                    <button id="reveal" class="quiet" onclick={sets(&shown, true)}>
                        { "Show the answer" }
                    </button>
                }
            </p>
        </section>
    }
}

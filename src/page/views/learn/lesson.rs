//! One lesson, set on the loaded corpus.

use termsift_app::engine::lessons::GetLesson;
use termsift_course::lessons::{CONTENTS, Lesson, LessonPart, Prediction};
use termsift_rank::Settings;
use yew::prelude::*;

use super::exercise::Exercise;
use super::figure::figure;
use super::presentation::Presentation;
use super::problem::{choices, solved};
use super::prose::{formula, prose};
use crate::state::{Dispatch, use_dispatch, use_store};
use crate::work::query::use_query;

#[derive(Properties, PartialEq)]
pub(super) struct LessonProps {
    pub number: usize,
    pub onsolved: Callback<()>,
}

#[component]
pub(super) fn LessonPage(LessonProps { number, onsolved }: &LessonProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let link = &state.link;
    let query = GetLesson {
        number: *number,
        seed: link.seed.unwrap_or(0),
        scope: link.scope,
        term: link.term.clone(),
    };
    let Some(answer) = use_query(query) else { return Html::default() };
    let Some(lesson) = &*answer else {
        return html! { <p class="card empty">{ "The lessons need a corpus with candidates. Open a sample under Rankings." }</p> };
    };
    let setter = PartSetter { lesson, dispatch: &dispatch, onsolved };
    if link.presenting {
        let slides = lesson.slides();
        let at = (link.figure.unwrap_or(1) as usize).clamp(1, slides.len().max(1)) - 1;
        let part = slides.get(at).copied();
        let heading = part.and_then(|part| lesson.heading_of(part)).map(String::from);
        return html! {
            <Presentation number={*number} {at} slides={slides.len()} {heading}>
                <div key={at} class="stack">{ part.map(|part| setter.slide(part)) }</div>
            </Presentation>
        };
    }
    let Settings { evidences, theta, length_factor, unithood, .. } = Settings::default();
    let is_as_taught = Settings { evidences, theta, length_factor, unithood, ..state.settings() }
        == state.settings();
    html! {
        <>
            if !is_as_taught {
                <p class="note">{ "The figures follow your settings. Worked examples and exercises use the formulas and thresholds as the lessons give them." }</p>
            }
            { setter.parts(0..lesson.parts.len()) }
            if lesson.left_out > 0 {
                <p class="note">{ "This corpus has no example for part of this lesson, so that is left out. The samples have all of it." }</p>
            }
        </>
    }
}

struct PartSetter<'a> {
    lesson: &'a Lesson,
    dispatch: &'a Dispatch,
    onsolved: &'a Callback<()>,
}

impl PartSetter<'_> {
    fn parts(&self, mut range: std::ops::Range<usize>) -> Html {
        let mut set = Vec::new();
        while let Some(at) = range.next() {
            set.push(match &self.lesson.parts[at] {
                LessonPart::Prediction(prediction) => {
                    range.start += prediction.reveals;
                    html! { <Predict prediction={prediction.clone()}>{ self.parts(at + 1..range.start) }</Predict> }
                }
                part => self.part(part),
            });
        }
        set.into_iter().collect()
    }

    /// A prediction brings the words that answer it. Its figure is the next slide.
    fn slide(&self, at: usize) -> Html {
        let LessonPart::Prediction(prediction) = &self.lesson.parts[at] else {
            return self.part(&self.lesson.parts[at]);
        };
        let answer = self.lesson.parts[at + 1..][..prediction.reveals]
            .iter()
            .filter(|part| matches!(part, LessonPart::Text(_)));
        html! { <Predict prediction={prediction.clone()}>{ for answer.map(|part| self.part(part)) }</Predict> }
    }

    fn part(&self, part: &LessonPart) -> Html {
        match part {
            LessonPart::Heading(text) => html! { <h2>{ text }</h2> },
            LessonPart::Text(text) => html! { <p class="prose">{ prose(text) }</p> },
            LessonPart::List(items) => {
                html! { <ol class="prose">for item in items { <li>{ prose(item) }</li> }</ol> }
            }
            LessonPart::Formula(notation) => formula(notation),
            LessonPart::Figure(shown) => {
                figure(*shown, self.lesson.example.as_deref().unwrap_or_default())
            }
            LessonPart::Example(problem) => html! {
                <section class="card problem example"><h2 class="kind">{ "Worked example" }</h2>{ solved(problem) }</section>
            },
            LessonPart::Prediction(_) => Html::default(),
            LessonPart::Exercise(None) => html! {
                <p class="card note">{ "This corpus has nothing to set this exercise on. The samples have: open one under Rankings." }</p>
            },
            LessonPart::Exercise(Some(problem)) => {
                let another = self.dispatch.on_navigate(|link, _| {
                    link.seed = Some(link.seed.unwrap_or(0).wrapping_add(1))
                });
                html! {
                    <section id="exercise" class="card problem">
                        <h2 class="kind">{ "Try it" }</h2>
                        <Exercise name={CONTENTS[self.lesson.number].0} problem={problem.clone()} onsolved={self.onsolved}>
                            <button id="another" class="screen-only" onclick={another}>{ "Try another" }</button>
                        </Exercise>
                    </section>
                }
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct PredictProps {
    prediction: Prediction,
    /// Shown once the reader has chosen.
    children: Html,
}

#[component]
fn Predict(PredictProps { prediction, children }: &PredictProps) -> Html {
    let chosen = use_state_eq(|| None);
    let choose = chosen.setter();
    let is_right = chosen.map(|chosen| chosen == prediction.right);
    html! {
        <>
            <section class="card prediction">
                <h2 class="kind">{ "Predict" }</h2>
                <p class="prose">{ prose(&prediction.question) }</p>
                { choices(&prediction.options, *chosen, chosen.is_some(), Callback::from(move |at| choose.set(Some(at)))) }
                <p class="feedback" role="status" data-right={is_right.map(|is_right| is_right.to_string())}>
                    if let Some(is_right) = is_right {
                        <b class="verdict">{ if is_right { "As you predicted:" } else { "Not on this corpus:" } }</b>
                        { format!(" {}.", prediction.options[prediction.right]) }
                    }
                </p>
            </section>
            if chosen.is_some() { { children.clone() } }
        </>
    }
}

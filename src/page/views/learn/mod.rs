//! What do the measures mean?

mod by_hand;
mod exercise;
mod figure;
mod lecturer;
mod lesson;
mod presentation;
mod problem;
mod progress;
mod prose;
mod quiz;
mod sandbox;
mod tour;
mod tour_stops;

use termsift_course::glossary::GLOSSARY;
use termsift_course::lessons::CONTENTS;
use termsift_course::prose::parse;
use termsift_project::View;
use yew::prelude::*;

pub(crate) use tour::Tour;

use self::prose::prose;
use crate::state::{Action, Dispatch, State, use_dispatch, use_store};
use crate::widgets::controls::NumberField;

const PRACTICE: [(&str, &str); 4] = [
    ("by-hand", "Ten sentences, by hand"),
    ("sandbox", "The sandbox"),
    ("quiz", "The quiz"),
    ("glossary", "Words and symbols"),
];
const FOR_LECTURERS: [(&str, &str); 3] =
    [("route", "A 45-minute lecture"), ("worksheet", "Worksheet"), ("key", "Key to the worksheet")];

fn presenting_href(state: &State, lesson: &str) -> String {
    let mut link = state.link.clone();
    link.go(View::Learn, lesson);
    link.presenting = true;
    state.address_of(link)
}

fn seed_field(dispatch: &Dispatch, seed: u32) -> Html {
    let onchange = dispatch.on_navigate(|link, seed: f64| link.seed = Some(seed as u32));
    html! {
        <NumberField id="seed" value={f64::from(seed)} min=0.0 max=999_999.0 {onchange}>{ "Seed" }</NumberField>
    }
}

fn glossary() -> Html {
    html! {
        <dl id="glossary">
            for (word, meaning) in GLOSSARY {
                <div><dt>{ prose(&parse(word)) }</dt><dd>{ prose(&parse(meaning)) }</dd></div>
            }
        </dl>
    }
}

#[component]
pub(crate) fn Learn() -> Html {
    let (state, dispatch, redraw) = (use_store(), use_dispatch(), use_force_update());
    let pages = [&CONTENTS[..], &PRACTICE, &FOR_LECTURERS].concat();
    let at = pages.iter().position(|(page, _)| *page == state.link.page).unwrap_or(0);
    let ((page, title), is_lesson) = (pages[at], at < CONTENTS.len());
    let onsolved = Callback::from(move |()| {
        progress::mark_done(page);
        redraw.force_update();
    });
    let content = match page {
        _ if is_lesson => html! { <lesson::LessonPage key={page} number={at} {onsolved} /> },
        "by-hand" => html! { <by_hand::ByHand {onsolved} /> },
        "sandbox" => html! { <sandbox::SandboxPage /> },
        "quiz" => html! { <quiz::Quiz onfinished={onsolved} /> },
        "route" => html! { <lecturer::Route /> },
        "worksheet" | "key" => html! { <lecturer::Worksheet /> },
        _ => glossary(),
    };
    if is_lesson && state.link.presenting {
        return html! { <div class="book slides">{ content }</div> };
    }
    let entry = |&(other, title): &(&'static str, &'static str)| {
        html! {
            <li>
                <a href={state.href(View::Learn, other)} data-page={other} aria-current={(other == page).then_some("page")}>
                    { title }
                    if progress::is_done(other) { <span class="done" role="img" aria-label="done">{ "✓" }</span> }
                </a>
            </li>
        }
    };
    let solved = CONTENTS.iter().filter(|lesson| progress::is_done(lesson.0)).count();
    let next = pages[..CONTENTS.len() + PRACTICE.len()].get(at + 1);
    html! {
        <div class="book">
            <article>
                <header>
                    if is_lesson {
                        <p class="row apart">
                            <span class="note">{ format!("Lesson {} of {}, on “{}”", at + 1, CONTENTS.len(), state.project().name) }</span>
                            <a id="present" class="note screen-only" href={presenting_href(&state, page)}>{ "Present" }</a>
                        </p>
                    }
                    <h1>{ title }</h1>
                </header>
                { content }
                if let Some((page, title)) = next {
                    <p class="onward screen-only">
                        <a href={state.href(View::Learn, page)}>{ format!("Next: {title} →") }</a>
                    </p>
                }
            </article>
            <nav aria-label="Lessons" class="screen-only">
                <label id="progress" class="note">
                    { format!("{solved} of {} exercises solved", CONTENTS.len()) }
                    <progress max={CONTENTS.len().to_string()} value={solved.to_string()} />
                </label>
                <ol>{ for CONTENTS.iter().map(entry) }</ol>
                <ul>{ for PRACTICE.iter().map(entry) }</ul>
                <ul aria-label="For lecturers">{ for FOR_LECTURERS[..2].iter().map(entry) }</ul>
                <button onclick={dispatch.on(|_| Action::Tour(Some(0)))}>{ "One-minute tour" }</button>
            </nav>
        </div>
    }
}

//! What do the measures mean?

mod by_hand;
mod content;
mod exercise;
mod lesson;
mod prose;
mod sandbox;
mod tour;

use termsift_project::View;
use yew::prelude::*;

pub(crate) use tour::Tour;

use self::content::{GLOSSARY, LESSONS};
use self::prose::prose;
use crate::state::{Action, use_dispatch, use_store};

const EXTRAS: [(&str, &str); 3] =
    [("by-hand", "Ten sentences, by hand"), ("sandbox", "The sandbox"), ("glossary", "Glossary")];

#[component]
pub(crate) fn Learn() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let pages: Vec<(&str, &str)> =
        LESSONS.iter().map(|lesson| (lesson.page, lesson.title)).chain(EXTRAS).collect();
    let at = pages.iter().position(|(page, _)| *page == state.link.page).unwrap_or(0);
    let entry = |number: usize| {
        let (page, title) = pages[number];
        html! {
            <li>
                <a
                    href={state.href(View::Learn, page)}
                    data-page={page}
                    aria-current={(number == at).then_some("page")}
                >
                    { title }
                </a>
            </li>
        }
    };
    let content = match (LESSONS.get(at), pages[at].0) {
        (Some(lesson), page) => html! { <lesson::LessonPage key={page} {lesson} /> },
        (None, "by-hand") => html! { <by_hand::ByHand /> },
        (None, "sandbox") => html! { <sandbox::SandboxPage /> },
        (None, _) => html! {
            <dl id="glossary">
                for (word, meaning) in GLOSSARY {
                    <div>
                        <dt>{ prose(word, &Vec::new()) }</dt>
                        <dd>{ prose(meaning, &Vec::new()) }</dd>
                    </div>
                }
            </dl>
        },
    };
    html! {
        <div class="book">
            <article>
                <header>
                    if at < LESSONS.len() {
                        <p class="note">
                            { format!("Lesson {} of {}, on “{}”", at + 1, LESSONS.len(), state.project().name) }
                        </p>
                    }
                    <h1>
                        { pages[at].1 }
                    </h1>
                </header>
                { content }
                if let Some((page, title)) = pages.get(at + 1) {
                    <p class="onward screen-only">
                        <a href={state.href(View::Learn, page)}>{ format!("Next: {title} →") }</a>
                    </p>
                }
            </article>
            <nav aria-label="Lessons" class="screen-only">
                <ol>{ for (0..LESSONS.len()).map(entry) }</ol>
                <ul>{ for (LESSONS.len()..pages.len()).map(entry) }</ul>
                <button onclick={dispatch.on(|_| Action::Tour(Some(0)))}>
                    { "One-minute tour" }
                </button>
            </nav>
        </div>
    }
}

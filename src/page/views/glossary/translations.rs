//! The accepted terms that were translated in more than one way, with the segments.

use std::rc::Rc;

use termsift_app::engine::bilingual::{GetInconsistentTranslations, InconsistentTerm};
use termsift_project::Usage;
use yew::prelude::*;

use crate::state::{Dispatch, State, use_dispatch, use_store};
use crate::widgets::controls::sets;
use crate::widgets::equivalents::{AlignmentNote, Choice, accept_pair, parallel_lines};
use crate::widgets::figures::{count, counted};
use crate::work::query::use_query;

const AT_A_TIME: usize = 30;

#[component]
pub(super) fn InconsistentTranslations() -> Html {
    let (state, dispatch, limit) = (use_store(), use_dispatch(), use_state_eq(|| AT_A_TIME));
    let answer = use_query(GetInconsistentTranslations);
    let report = |terms: &[InconsistentTerm]| {
        let more = terms.len().saturating_sub(*limit);
        html! {
            <section id="inconsistent" class="card">
                <h2>{ format!("{} translated in more than one way", counted(terms.len(), "term")) }</h2>
                { for terms.iter().take(*limit).map(|term| translations(term, &state, &dispatch)) }
                if more > 0 {
                    <button class="quiet more" onclick={sets(&limit, *limit + AT_A_TIME)}>
                        { format!("Show more ({} left)", count(more)) }
                    </button>
                }
            </section>
        }
    };
    html! {
        <>
            <AlignmentNote />
            { match answer.as_deref() {
                None => html! { <p class="card empty">{ "Comparing the translations…" }</p> },
                Some(Ok(terms)) if terms.is_empty() => html! {
                    <p class="card empty">{ "No accepted term was found translated in more than one way." }</p>
                },
                Some(Ok(terms)) => report(terms),
                Some(Err(_)) => Html::default(),
            } }
        </>
    }
}

fn translations(term: &InconsistentTerm, state: &Rc<State>, dispatch: &Dispatch) -> Html {
    let project = state.project();
    let main = project.review.concept(term.concept).and_then(|it| it.main_term(project.language()));
    let add = |words: &str| {
        let (name, choice) = (main?.name().to_owned(), Choice::Words(words.into()));
        let (state, dispatch) = (state.clone(), dispatch.clone());
        let onclick = move |_| accept_pair(&name, choice.clone(), None, &state, &dispatch);
        Some(
            html! { <button class="accept-pair" {onclick}>{ format!("Add “{words}” to the concept") }</button> },
        )
    };
    html! {
        <div key={term.concept.0} class="translated-term">
            <h3 lang={project.language().to_owned()}>{ &term.term }</h3>
            <div>
                for used in &term.translations {
                    <details>
                        <summary>
                            <b lang={project.target_language.clone()}>{ &used.term }</b>
                            <span class="note">{ counted(used.segments, "segment") }</span>
                            <span class={if matches!(used.usage, None | Some(Usage::Deprecated)) { "lack" } else { "badge" }}>
                                { used.usage.map_or("not in the glossary", Usage::name) }
                            </span>
                        </summary>
                        if used.usage.is_none() { { add(&used.term) } }
                        { parallel_lines(&used.lines, project) }
                    </details>
                }
            </div>
        </div>
    }
}

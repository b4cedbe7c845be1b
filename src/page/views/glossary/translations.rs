//! The accepted terms that were translated in more than one way, with the segments.

use termsift_app::engine::bilingual::{GetInconsistentTranslations, InconsistentTerm};
use termsift_project::{Project, Usage};
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::controls::sets;
use crate::widgets::equivalents::{AlignmentNote, parallel_lines};
use crate::widgets::figures::{count, counted};
use crate::work::query::use_query;

const AT_A_TIME: usize = 30;

#[component]
pub(super) fn InconsistentTranslations() -> Html {
    let (state, limit) = (use_store(), use_state_eq(|| AT_A_TIME));
    let answer = use_query(GetInconsistentTranslations);
    let report = |terms: &[InconsistentTerm]| {
        let more = terms.len().saturating_sub(*limit);
        html! {
            <section id="inconsistent" class="card report">
                <h2>{ format!("{} translated in more than one way", counted(terms.len(), "term")) }</h2>
                { for terms.iter().take(*limit).map(|term| translations(term, state.project())) }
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

fn translations(term: &InconsistentTerm, project: &Project) -> Html {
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
                        { parallel_lines(&used.lines, project) }
                    </details>
                }
            </div>
        </div>
    }
}

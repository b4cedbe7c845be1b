//! Segments beside their translations, with both terms lit.

use termsift_app::engine::bilingual::{GetParallelConcordance, ParallelLine, SourceTerm, Stretch};
use termsift_project::Project;
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::controls::sets;
use crate::widgets::figures::{count, counted};
use crate::widgets::selected::{SelectedText, clear_selection, keep_selection, use_selected_text};
use crate::work::query::use_query;

const FIRST_LINES: usize = 3;
const MORE_LINES: usize = 50;
const TARGET_SIDE: &str = ".equivalents .target";

pub(crate) fn parallel_lines(lines: &[ParallelLine], project: &Project) -> Html {
    let side = |class: &'static str, language: Option<String>, stretches: &[Stretch]| {
        html! {
            <p {class} lang={language}>
                for Stretch { text, is_term } in stretches {
                    if *is_term { <mark>{ text }</mark> } else { { text } }
                }
            </p>
        }
    };
    html! {
        <ol class="parallel">
            for line in lines {
                <li title={line.document.clone()}>
                    { side("original", Some(project.language().into()), &line.source) }
                    { side("target", project.target_language.clone(), &line.target) }
                </li>
            }
        </ol>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ParallelProps {
    pub source: SourceTerm,
    pub equivalent: String,
    /// Gets the words that were selected in a translation.
    pub onselect: Callback<String>,
}

#[component]
pub(super) fn Parallel(ParallelProps { source, equivalent, onselect }: &ParallelProps) -> Html {
    let (state, limit) = (use_store(), use_state_eq(|| FIRST_LINES));
    let reset = sets(&limit, FIRST_LINES);
    use_effect_with(source.name.clone(), move |_| reset.emit(()));
    let selected = use_selected_text(TARGET_SIDE).and_then(|selected| selected.phrase);
    let (source, onselect) = (source.clone(), onselect.clone());
    let answer =
        use_query(GetParallelConcordance { source, equivalent: equivalent.clone(), limit: *limit });
    let Some(Ok(concordance)) = answer.as_deref() else { return Html::default() };
    if concordance.total == 0 {
        return html! { <p class="note">{ "No translated segment has this term." }</p> };
    }
    let take = Callback::from(move |_| {
        if let Some(words) = SelectedText::now(TARGET_SIDE).and_then(|selected| selected.phrase) {
            clear_selection();
            onselect.emit(words);
        }
    });
    let more = concordance.total - concordance.lines.len();
    html! {
        <>
            <p class="note together">
                { format!("“{equivalent}” is in {} of the term’s {}. Select other words to use them instead.", count(concordance.together), counted(concordance.total, "segment")) }
            </p>
            <div onmouseup={&take}>{ parallel_lines(&concordance.lines, state.project()) }</div>
            <div class="row">
                if more > 0 {
                    <button class="quiet more" onclick={sets(&limit, *limit + MORE_LINES)}>
                        { format!("Show more ({} left)", count(more)) }
                    </button>
                }
                // A selection by touch has no end that could be told.
                if let Some(words) = selected {
                    <button class="primary" onclick={take} onmousedown={keep_selection}>
                        { format!("Use “{words}”") }
                    </button>
                }
            </div>
        </>
    }
}

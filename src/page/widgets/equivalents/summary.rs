//! How many segments give term pairs, or why none does.

use termsift_app::engine::bilingual::{AlignmentSummary, GetAlignment};
use termsift_project::Project;
use yew::prelude::*;

use crate::state::use_store;
use crate::wording::{count, counted, language_name, some_of};
use crate::work::query::use_query_if;

pub(crate) fn is_bilingual(project: &Project) -> bool {
    project.documents.iter().any(|document| document.translation.is_some())
}

fn remarks(summary: &AlignmentSummary, project: &Project) -> Vec<String> {
    let AlignmentSummary { target, segments, doubtful, unrelated, other_language } = summary;
    let (from, to) = (language_name(project.language()), language_name(target));
    let mut remarks = vec![format!("{from} to {to}: {}", counted(*segments, "segment"))];
    if *doubtful > 0 {
        remarks[0] += &format!(", less {} whose two sides seem to differ", count(*doubtful));
    }
    for (names, cause) in [(unrelated, "is unrelated"), (other_language, "is in another language")]
    {
        if !names.is_empty() {
            remarks.push(format!("Skipped, since the translation {cause}: {}", some_of(names)));
        }
    }
    let translated = project.documents.iter().filter(|document| document.translation.is_some());
    let warnings = translated.flat_map(|document| {
        document.warnings.iter().map(|warning| format!("{}: {warning}", document.name))
    });
    remarks.extend(Some(some_of(&Vec::from_iter(warnings))).filter(|all| !all.is_empty()));
    remarks
}

#[component]
pub(crate) fn AlignmentNote() -> Html {
    let state = use_store();
    let answer = use_query_if(is_bilingual(state.project()).then_some(GetAlignment));
    match answer.as_deref() {
        None => Html::default(),
        Some(Ok(summary)) => html! {
            <p id="alignment" class="note">{ remarks(summary, state.project()).join(". ") }{ "." }</p>
        },
        Some(Err(cause)) => html! {
            <p id="alignment" class="notice" role="status">
                { format!("There are no term pairs: {cause}.") }
            </p>
        },
    }
}

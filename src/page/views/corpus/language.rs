//! The project's language, and a sample in each.

use termsift::internal::Edit;
use termsift_project::ProjectId;
use yew::prelude::*;

use crate::state::{Action, Delivery, SAMPLE, use_dispatch, use_store};
use crate::widgets::controls::Select;
use crate::wording::language_name;
use crate::work::languages::use_languages;

fn sample_of(code: &str) -> ProjectId {
    if code == "en" {
        ProjectId::site(SAMPLE)
    } else {
        ProjectId::site(&format!("samples/{code}.json"))
    }
}

#[component]
pub(super) fn LanguageChoice() -> Html {
    let (state, dispatch, mut codes) = (use_store(), use_dispatch(), use_languages());
    let project = state.project();
    // CoNLL-U can be in a language that has no parser.
    let detected = project.documents.iter().filter_map(|document| document.language.clone());
    codes.extend(detected.chain([project.language().into()]));
    codes.sort_by_cached_key(|code| language_name(code));
    codes.dedup();
    let options: Vec<_> =
        codes.into_iter().map(|code| (code.clone(), language_name(&code).into())).collect();
    let (is_sample, is_told) = (project.is_sample, project.language.is_some());
    let onchange = move |code: String| match is_sample {
        true => dispatch.send(Action::Deliver(Delivery::project(sample_of(&code)))),
        false => dispatch
            .announce(format!("Changed the language to {}", language_name(&code)), |project| {
                Edit::Language(code).apply(project)
            }),
    };
    html! {
        <div class="row">
            <Select<String>
                id="language"
                label={if is_sample { "Sample in" } else { "Language" }}
                {options}
                value={project.language().to_owned()}
                {onchange}
            />
            if !is_told && !is_sample {
                <span class="note">{ "It is detected from the first documents that are long enough." }</span>
            }
        </div>
    }
}

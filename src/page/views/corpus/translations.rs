//! Which documents have a translation, and the way to add more.

use termsift_project::Role;
use yew::prelude::*;

use crate::state::{Purpose, use_dispatch, use_store};
use crate::widgets::controls::FileButton;
use crate::wording::{count, counted, language_name};

#[component]
pub(super) fn Translations() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let project = state.project();
    let documents = project.documents_in(Role::Domain).count();
    if project.is_sample || documents == 0 {
        return Html::default();
    }
    let translated =
        project.documents.iter().filter(|document| document.translation.is_some()).count();
    let into =
        project.target_language.as_deref().map(|code| format!(" into {}", language_name(code)));
    let onpick = dispatch.on_files_for(Purpose::Translations);
    let remove = dispatch
        .on_announce("Removed the translations".into(), |project| project.remove_translations());
    html! {
        <section id="translations" class="card" data-drop="translations">
            <h2>{ "Translations" }</h2>
            <p class="note">
                if translated == 0 {
                    { "For term pairs, add each document’s translation here; they are paired by name or by hand. A TMX, XLIFF or PO file in the domain corpus brings its own." }
                } else {
                    { format!("Translated{}: {} of {}.", into.unwrap_or_default(), count(translated), counted(documents, "document")) }
                }
            </p>
            <div class="row">
                <FileButton id="translation-files" multiple=true onpick={&onpick}>{ "Choose files" }</FileButton>
                <FileButton id="translation-folder" folder=true {onpick}>{ "Choose a folder" }</FileButton>
                if translated > 0 {
                    <button id="remove-translations" class="quiet" onclick={remove}>{ "Remove all" }</button>
                }
            </div>
        </section>
    }
}

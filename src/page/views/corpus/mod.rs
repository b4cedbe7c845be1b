//! What went in?

mod documents;
mod intake;
mod language;
mod projects;
mod side_by_side;
mod translations;

use termsift_app::engine::corpus::{GetSummaries, Summaries};
use termsift_project::{Role, View};
use termsift_rank::{ContrastMode, Size};
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::layout::{ViewHead, pages, scroll_x};
use crate::widgets::notation::d_bar;
use crate::widgets::setting::{CONTRAST_MODES, SettingChoice, SettingSwitch};
use crate::widgets::statistics::size_table;
use crate::wording::language_name;
use crate::work::query::use_query;

const PAGES: &[(&str, &str)] =
    &[("", "Documents"), ("projects", "Projects"), ("side-by-side", "Side by side")];

#[component]
pub(crate) fn Corpus() -> Html {
    let state = use_store();
    let (lede, page) = match state.link.page.as_str() {
        "projects" => (
            "Your work saves itself in this browser. Move it to another as one file.",
            html! { <projects::Projects /> },
        ),
        "side-by-side" => (
            "The termhood paper compares three domains in its Tables 1 to 3. Do the same with yours, under this project’s settings and reference corpus.",
            html! { <side_by_side::SideBySide /> },
        ),
        _ => (
            "Files are read and scored in your browser, and never uploaded.",
            html! { <Documents /> },
        ),
    };
    html! {
        <>
            <ViewHead title="Corpus" lede={html! { {lede} }}>
                { pages(&state, View::Corpus, PAGES) }
            </ViewHead>
            { page }
        </>
    }
}

#[component]
fn Documents() -> Html {
    let (state, summaries) = (use_store(), use_query(GetSummaries));
    let language = language_name(state.project().language());
    let has_own = state.project().documents_in(Role::Contrast).next().is_some();
    html! {
        <div class="corpus-grid">
            <section id="domain" class="card">
                <h2>{ "The domain corpus, " }<var>{ "d" }</var></h2>
                <p class="note">
                    { if state.project().is_sample { "These are a model-written sample. Your own files take their place." } else { "The texts whose terms you want." } }
                </p>
                <language::LanguageChoice />
                <intake::Intake role={Role::Domain} />
                <SettingSwitch place="corpus" name="leave-out">
                    { "Leave out reference lists, citations, inline code, repeated boilerplate and passages in another language" }
                </SettingSwitch>
                <documents::DocumentList role={Role::Domain} summaries={summaries.clone()} />
            </section>
            <div class="stack">
                <section id="summary" class="card">
                    <h2>{ "Summary" }</h2>
                    if let Some(summaries) = &summaries {
                        { scroll_x("Summary", size_table(&summary(summaries, state.project().settings.contrast))) }
                    }
                    <p class="note">
                        { "The termhood paper’s Table 1. A word is any token but punctuation and symbols." }
                    </p>
                </section>
                <section id="contrast" class="card" data-drop="contrast">
                    <h2>{ "The reference corpus, " }{ d_bar() }</h2>
                    <p class="note">
                        { "Terms stand out against other language: the papers’ contrastive corpus. " }
                        if summaries.as_ref().is_some_and(|all| all.built_in.parts.is_empty()) {
                            { format!("None is built in for {language}, so add texts of your own.") }
                        } else {
                            { format!("Counts of general {language} are built in; texts of your own can take their place, or add to them.") }
                        }
                    </p>
                    <intake::Intake role={Role::Contrast} />
                    if has_own || state.project().settings.contrast != ContrastMode::BuiltIn {
                        <div class="row">
                            <SettingChoice
                                place="corpus"
                                name="contrast-mode"
                                label="Reference corpus"
                                options={CONTRAST_MODES}
                            />
                            <SettingSwitch place="corpus" name="swap">
                                { "Swap with the domain" }
                            </SettingSwitch>
                        </div>
                    }
                    <documents::DocumentList role={Role::Contrast} {summaries} />
                </section>
                <translations::Translations />
            </div>
        </div>
    }
}

/// Each row's name and size, and whether it is a total.
fn summary(summaries: &Summaries, mode: ContrastMode) -> Vec<(String, Size, bool)> {
    let built_in = summaries
        .built_in
        .parts
        .iter()
        .filter(|_| mode != ContrastMode::Own)
        .map(|part| (part.name.clone(), part.size));
    let own = (mode != ContrastMode::BuiltIn)
        .then(|| ("Your texts".to_owned(), summaries.own_contrast.total));
    let parts: Vec<_> = built_in.chain(own).map(|(name, size)| (name, size, false)).collect();
    let contrast = parts.iter().map(|part| part.1).sum();
    [("Domain".into(), summaries.domain.total, true), ("Reference".into(), contrast, true)]
        .into_iter()
        .chain(parts)
        .collect()
}

//! What have I accepted, and what does it still lack?

mod card;
mod concepts;
mod import;
mod translations;
mod usage;

use termsift_app::engine::rows::{Selection, SortBy};
use termsift_project::{Verdict, View};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::use_store;
use crate::widgets::equivalents::is_bilingual;
use crate::widgets::export::ExportButton;
use crate::widgets::figures::counted;
use crate::widgets::keys::key_list;
use crate::widgets::layout::{ViewHead, pages};
use crate::widgets::scope::use_listed_measures;

#[component]
pub(crate) fn Glossary() -> Html {
    let (state, measures) = (use_store(), use_listed_measures());
    let accepted = state.project().review.tally(Verdict::Accepted);
    let mut all = vec![("", "Concepts"), ("usage", "Usage")];
    all.extend(is_bilingual(state.project()).then_some(("translations", "Translations")));
    let lede = html! {
        <>
            <span id="tally" role="status">{ counted(accepted, "concept") }{ ". " }</span>
            if state.link.page.is_empty() && accepted > 0 {
                { key_list(&[("↑ ↓", "move"), ("D", "take a definition"), ("E", "write one"), ("U", "undo")]) }
            }
        </>
    };
    let selection =
        Selection { sort: SortBy::Term, with_apart: true, ..Selection::all_by(Measure::Ot) };
    html! {
        <>
            <ViewHead title="Glossary" {lede}>
                { pages(&state, View::Glossary, &all) }
                <import::Import />
                if accepted > 0 { <ExportButton {selection} {measures} only_accepted=true /> }
            </ViewHead>
            if accepted == 0 {
                <p class="card empty">
                    { "The terms that you accept in " }
                    <a href={state.href(View::Review, "")}>{ "Review" }</a>
                    { " gather here. To go on with a termbase, drop its TBX, XLSX or CSV file on this page." }
                </p>
            } else if state.link.page == "usage" {
                <usage::InconsistentUsage />
            } else if state.link.page == "translations" {
                <translations::InconsistentTranslations />
            } else {
                <concepts::Concepts />
            }
        </>
    }
}

//! Which candidates belong in the glossary?

mod bulk;
mod card;
mod commands;
mod filters;
mod list;
mod lists;

use std::rc::Rc;

use termsift_app::engine::rankings::GetOverview;
use termsift_app::engine::rows::{Selection, SortBy, Status};
use termsift_project::{PartOfSpeech, Verdict};
use termsift_rank::Measure;
use yew::prelude::*;

use crate::state::{use_dispatch, use_store};
use crate::widgets::controls::Check;
use crate::widgets::equivalents::AlignmentNote;
use crate::widgets::export::ExportButton;
use crate::widgets::figures::count;
use crate::widgets::keys::key_list;
use crate::widgets::layout::ViewHead;
use crate::widgets::scope::{use_listed_measures, with_candidates};
use crate::widgets::selection::use_selection;
use crate::work::query::use_query;

#[component]
pub(crate) fn Review() -> Html {
    let (state, dispatch, measures, overview) =
        (use_store(), use_dispatch(), use_listed_measures(), use_query(GetOverview));
    let chosen = use_selection(Selection {
        status: Some(Status::Open),
        with_apart: true,
        part_of_speech: Some(PartOfSpeech::Noun),
        folds_by_default: true,
        ..Selection::all_by(Measure::OtPlus)
    });
    let (available, has_more) = (state.measures(), use_state_eq(|| false));
    let selection = match chosen.sort {
        SortBy::Score(measure) if !available.contains(&measure) => {
            Selection { sort: SortBy::Score(Measure::Ot), ..(*chosen).clone() }
        }
        _ => (*chosen).clone(),
    };
    let review = &state.project().review;
    let with = |verdict| count(review.tally(verdict));
    let lede = html! {
        <>
            <span id="tally" role="status">
                { format!("{} accepted, {} rejected. ", with(Verdict::Accepted), with(Verdict::Rejected)) }
            </span>
            { key_list(&[("A", "accept"), ("R", "reject"), ("↑ ↓", "move"), ("X", "select"), ("U", "undo")]) }
        </>
    };
    let learn =
        dispatch.on_edit(|project, on: bool| Rc::make_mut(&mut project.review).learning_off = !on);
    html! {
        <>
            <ViewHead title="Review" {lede}>
                if available.contains(&Measure::OtPlus) {
                    <Check id="learning" checked={!review.learning_off} onchange={learn}>
                        { "Learn from my verdicts" }
                    </Check>
                }
                <lists::Lists/>
                <ExportButton selection={selection.clone()} {measures} />
            </ViewHead>
            { with_candidates(overview.as_deref(), |_| html! {
                <>
                    <AlignmentNote />
                    { filters::filters(&chosen, selection.sort, &state, &has_more) }
                    <list::ReviewList
                        selection={selection.clone()}
                        onfamily={filters::on_family(&chosen).reform(Some)}
                    />
                </>
            }) }
        </>
    }
}

//! The switch that folds abbreviations and spellings into one row.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::Check;
use crate::state::{use_dispatch, use_store};

#[component]
pub(crate) fn FoldSwitch() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let onchange =
        dispatch.on_edit(|project, fold| Rc::make_mut(&mut project.review).fold_variants = fold);
    html! {
        <Check id="fold-variants" checked={state.project().review.fold_variants} {onchange}>
            <span
                title="Abbreviations and spellings of a term share one row, with their joint frequency. Scores stay as they are."
            >
                { "Fold variants" }
            </span>
        </Check>
    }
}

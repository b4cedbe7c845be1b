//! The switch that folds abbreviations and spellings into one row.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::Check;
use crate::state::{use_dispatch, use_store};

#[derive(Properties, PartialEq)]
pub(crate) struct FoldProps {
    /// Whether this list folds until the user chooses.
    #[prop_or_default]
    pub by_default: bool,
}

#[component]
pub(crate) fn FoldSwitch(props: &FoldProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let onchange = dispatch
        .on_edit(|project, fold| Rc::make_mut(&mut project.review).fold_variants = Some(fold));
    html! {
        <Check id="fold-variants" checked={state.project().review.fold_variants.unwrap_or(props.by_default)} {onchange}>
            <span
                title="Abbreviations and spellings of a term share one row, with their joint frequency. Scores stay as they are."
            >
                { "Fold variants" }
            </span>
        </Check>
    }
}

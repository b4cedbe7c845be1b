//! Which candidates and measures the plots and statistics cover.

use std::collections::BTreeSet;

use termsift_app::engine::rankings::{GetCoverage, Overview};
use termsift_course::compare::Coverage;
use termsift_project::Scope;
use termsift_rank::{Measure, PLOTTED};
use yew::prelude::*;

use super::controls::{Check, Select};
use super::figures::count;
use super::notation::measure_name;
use crate::state::{use_dispatch, use_store};
use crate::work::query::use_query;

#[hook]
pub(crate) fn use_coverage() -> Option<Coverage> {
    let scope = use_store().link.scope;
    let answer = use_query(GetCoverage(scope));
    answer.as_deref().cloned().flatten()
}

#[hook]
fn use_available(also: Option<Measure>) -> Vec<Measure> {
    let state = use_store();
    let wanted: Vec<Measure> = state.link.measures().into_iter().chain(also).collect();
    state.measures().iter().copied().filter(|measure| wanted.contains(measure)).collect()
}

/// For plots and the matrix: the paper's four, and those that the link adds.
#[hook]
pub(crate) fn use_measures() -> Vec<Measure> {
    use_available(None)
}

/// For lists and the Term panel: those, and OT+.
#[hook]
pub(crate) fn use_listed_measures() -> Vec<Measure> {
    use_available(Some(Measure::OtPlus))
}

/// The view's content or, while there are no candidates, the reason.
pub(crate) fn with_candidates(
    overview: Option<&Overview>,
    content: impl FnOnce(&Overview) -> Html,
) -> Html {
    match overview {
        None => Html::default(),
        Some(Overview { why_empty: Some(reason), .. }) => html! {
            <p class="card empty">
                { reason }
                { " Drop files anywhere on this page, or add them under Corpus." }
            </p>
        },
        Some(overview) => content(overview),
    }
}

#[component]
pub(crate) fn ScopeMenu() -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let chosen = match state.link.scope {
        Scope::MostFrequent(n) => Some(n),
        _ => None,
    };
    let sizes: BTreeSet<u32> =
        [100, 250, PLOTTED as u32, 2000, 10_000].into_iter().chain(chosen).collect();
    let exact = sizes
        .into_iter()
        .map(|n| (Scope::MostFrequent(n), format!("{} most frequent", count(n)).into()));
    let mut options = vec![(Scope::WholeFrequency, "frequent candidates".into())];
    options.extend(exact.chain([(Scope::All, "all candidates".into())]));
    html! {
        <Select<Scope>
            id="scope"
            label="Show"
            {options}
            value={state.link.scope}
            onchange={dispatch.on_navigate(|link, scope| link.scope = scope)}
        />
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct MoreProps {
    /// A measure that the view shows in any case.
    #[prop_or_default]
    pub but: Option<Measure>,
}

/// A switch for each measure beyond the paper's four.
#[component]
pub(crate) fn MoreMeasures(props: &MoreProps) -> Html {
    let (state, dispatch) = (use_store(), use_dispatch());
    let switch = |&measure: &Measure| {
        let onchange = dispatch.on_navigate(move |link, on: bool| {
            link.also.retain(|&other| other != measure);
            link.also.extend(on.then_some(measure));
        });
        html! {
            <Check
                id={format!("also-{}", measure.name())}
                checked={state.link.also.contains(&measure)}
                {onchange}
            >
                { measure_name(measure) }
            </Check>
        }
    };
    let extras = state
        .measures()
        .iter()
        .filter(|measure| !Measure::PUBLISHED.contains(measure) && props.but != Some(**measure));
    html! {
        <div class="row screen-only" role="group" aria-label="More measures">
            <span class="note">{ "More measures" }</span>
            { for extras.map(switch) }
        </div>
    }
}

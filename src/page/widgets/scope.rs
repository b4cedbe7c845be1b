//! Which candidates and measures the plots and statistics cover.

use termsift_app::engine::rankings::Overview;
use termsift_project::Scope;
use termsift_rank::Measure;
use yew::prelude::*;

use super::controls::{Check, Select};
use super::figures::{count, counted};
use super::notation::measure_name;
use crate::state::{use_dispatch, use_store};

/// "the 709 most frequent of 1,502 candidates"
pub(crate) fn coverage(scope: Scope, candidates: usize) -> String {
    match scope.limit() {
        n if n < candidates => {
            format!("the {} most frequent of {}", count(n), counted(candidates, "candidate"))
        }
        _ if candidates == 1 => "the one candidate".into(),
        _ => format!("all {} candidates", count(candidates)),
    }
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
    let mut sizes = vec![
        100,
        250,
        Scope::default().limit(),
        2000,
        10_000,
        Scope::All.limit(),
        state.link.scope.limit(),
    ];
    sizes.sort_unstable();
    sizes.dedup();
    let option = |n: usize| match n == Scope::All.limit() {
        true => (Scope::All, "all candidates".into()),
        false if n == Scope::default().limit() => {
            (Scope::default(), format!("{n}, as in the paper").into())
        }
        false => (Scope::MostFrequent(n as u32), format!("{} most frequent", count(n)).into()),
    };
    let options: Vec<_> = sizes.into_iter().map(option).collect();
    html! {
        <Select<Scope>
            id="scope"
            label="Cover"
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
            <span class="note">{ "Also show" }</span>
            { for extras.map(switch) }
        </div>
    }
}

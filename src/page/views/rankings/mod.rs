//! How do the measures differ?

mod agreement;
mod table;

use termsift_app::engine::rankings::{GetOverview, GetStatistics, Overview};
use termsift_project::{Role, View};
use yew::prelude::*;

use crate::state::{Action, use_dispatch, use_store};
use crate::widgets::controls::FileButton;
use crate::widgets::figures::{count, counted};
use crate::widgets::layout::ViewHead;
use crate::widgets::ranked_plot::{RankedPlot, ranked_legend};
use crate::widgets::scope::{MoreMeasures, ScopeMenu, coverage, use_measures, with_candidates};
use crate::widgets::statistics::spread_table;
use crate::work::query::use_query;

#[component]
pub(crate) fn Rankings() -> Html {
    let (state, dispatch, measures) = (use_store(), use_dispatch(), use_measures());
    let overview = use_query(GetOverview);
    let statistics =
        use_query(GetStatistics { measures: measures.clone(), scope: state.link.scope });
    let shown = state.analysed.as_ref().map_or(state.project(), |analysed| &analysed.open.project);
    let lede = overview.as_deref().map_or_else(Html::default, |Overview { sizes, .. }| html! {
        <>
            { if shown.is_sample { "A model-written sample of " } else { "" } }
            <a href={state.href(View::Corpus, "")}>
                { counted(sizes.domain.documents, "document") }
            </a>
            { format!(" and {}, against {} of contrast. ", counted(sizes.domain.words, "word"), counted(sizes.contrast.words, "word")) }
            if shown.is_sample {
                <span class="screen-only">{ "Your own files never leave this computer." }</span>
            }
        </>
    });
    let content = |overview: &Overview| {
        html! {
            <div class="rankings-grid">
                <section id="plots" class="card" aria-label="Ranked-frequency plots">
                    <div class="row apart">
                        <p id="coverage" class="note">
                            { format!("Plots and statistics cover {}.", coverage(state.link.scope, overview.candidates)) }
                        </p>
                        <span class="screen-only"><ScopeMenu /></span>
                    </div>
                    <div class="plots">
                        for &measure in &measures {
                            <RankedPlot key={measure.name()} {measure} />
                        }
                    </div>
                    { ranked_legend() }
                    <p class="note">
                        { "Each frequency is drawn faintly under its running median. A good measure puts first the candidates on which the domain leads." }
                    </p>
                    <MoreMeasures />
                </section>
                <table::TermTable />
                if let Some(statistics) = statistics.as_deref().and_then(Option::as_ref) {
                    <agreement::Agreement statistics={statistics.clone()} />
                    <section id="spreads" class="card">
                        <h2>{ "Mean and spread" }</h2>
                        { spread_table(statistics) }
                        <p class="note">
                            { format!("The paper’s Table 2, over {} candidates. A spread far above its mean shows a measure that a few frequent candidates dominate.", count(statistics.candidates)) }
                        </p>
                    </section>
                }
            </div>
        }
    };
    html! {
        <>
            <ViewHead
                title={if shown.name.is_empty() { "Rankings".into() } else { shown.name.clone() }}
                {lede}
            >
                <button
                    id="start-tour"
                    class="quiet"
                    onclick={dispatch.on(|_| Action::Tour(Some(0)))}
                >
                    { "One-minute tour" }
                </button>
                <FileButton
                    id="add-files"
                    class="primary"
                    multiple=true
                    onpick={dispatch.on_files(Role::Domain)}
                >
                    { if shown.is_sample { "Use your own files" } else { "Add files" } }
                </FileButton>
            </ViewHead>
            { with_candidates(overview.as_deref(), content) }
        </>
    }
}

//! How do the measures differ?

mod agreement;
mod introduction;
mod samples;
mod table;

use termsift_app::engine::rankings::{GetOverview, GetStatistics, Overview};
use termsift_project::{Role, View};
use termsift_rank::Measure;
use yew::prelude::*;

use self::introduction::{Introduction, use_introduction};
use crate::state::{use_dispatch, use_store};
use crate::widgets::controls::{FileButton, sets};
use crate::widgets::figures::counted;
use crate::widgets::layout::ViewHead;
use crate::widgets::ranked_plot::{RankedPlot, ranked_legend};
use crate::widgets::scope::{MoreMeasures, ScopeMenu, use_coverage, use_measures, with_candidates};
use crate::widgets::statistics::spread_table;
use crate::work::query::use_query;

#[component]
pub(crate) fn Rankings() -> Html {
    match use_store().link.page.as_str() {
        "samples" => html! { <samples::ThreeSamples /> },
        _ => html! { <OpenCorpus /> },
    }
}

#[component]
fn OpenCorpus() -> Html {
    let (state, dispatch, measures) = (use_store(), use_dispatch(), use_measures());
    let (overview, coverage, introduced) =
        (use_query(GetOverview), use_coverage(), use_introduction());
    let statistics =
        use_query(GetStatistics { measures: measures.clone(), scope: state.link.scope });
    let statistics = statistics.as_deref().and_then(Option::as_ref);
    let shown = state.analysed.as_ref().map_or(state.project(), |analysed| &analysed.open.project);
    let lede = overview.as_deref().map_or_else(Html::default, |Overview { sizes, .. }| html! {
        <>
            { if shown.is_sample { "A model-written sample: " } else { "" } }
            <a href={state.href(View::Corpus, "")}>{ counted(sizes.domain.documents, "document") }</a>
            { format!(" and {}.", counted(sizes.domain.words, "word")) }
        </>
    });
    let coverage = coverage.map(|coverage| coverage.description());
    let cell = state.link.cell.map(<[Measure; 2]>::from);
    let plots = |measures: &[Measure]| {
        html! {
            <div class="plots">
                for &measure in measures { <RankedPlot key={measure.name()} {measure} /> }
            </div>
        }
    };
    let content = |overview: &Overview| {
        let (published, more) = measures.split_at(Measure::PUBLISHED.len().min(measures.len()));
        html! {
            <>
                <div class="headline">
                    <section id="plots" class="card" aria-label="Ranked-frequency plots">
                        <div class="row apart">
                            <p id="coverage" class="note">
                                { coverage.as_ref().map(|coverage| format!("Plots and matrix cover {coverage}.")) }
                            </p>
                            <span class="screen-only"><ScopeMenu /></span>
                        </div>
                        { plots(published) }
                        { ranked_legend() }
                    </section>
                    if let Some(statistics) = statistics {
                        <agreement::Agreement statistics={statistics.clone()} />
                    }
                    if let Some(measures) = cell.filter(|pair| pair.iter().all(|measure| measures.contains(measure))) {
                        <agreement::RankAgainstRank key={format!("{measures:?}")} {measures} />
                    }
                    <table::TermTable />
                </div>
                <div class="cards">
                    <section id="more-plots" class="card">
                        <h2>{ "How to read the plots" }</h2>
                        <p>
                            { format!("Each plot lines the candidates up by one measure, the best at the left. A good measure puts first those that are more frequent in the domain than in the reference corpus, which has {}. ", counted(overview.sizes.contrast.words, "word")) }
                            { "Each frequency is drawn faintly under its running median. A rank is always among all the candidates, so the rank axis skips those that are not plotted. " }
                            <a href={state.href(View::Learn, "plots")}>{ "The lesson on the plots" }</a>
                        </p>
                        <MoreMeasures />
                        if !more.is_empty() { { plots(more) } }
                    </section>
                    if let Some(statistics) = statistics {
                        <section id="spreads" class="card">
                            <h2>{ "Mean and standard deviation" }</h2>
                            { spread_table(statistics) }
                            <p class="note">
                                { format!("The termhood paper’s Table 2, over {}. A deviation far above its mean shows a measure that a few frequent candidates dominate.", counted(statistics.candidates, "candidate")) }
                            </p>
                        </section>
                    }
                </div>
            </>
        }
    };
    html! {
        <>
            if *introduced { <Introduction has_plots={statistics.is_some()} onclose={sets(&introduced, false)} /> }
            <ViewHead title={if shown.name.is_empty() { "Rankings".into() } else { shown.name.clone() }} {lede}>
                <button
                    id="introduce"
                    class="quiet"
                    aria-expanded={introduced.to_string()}
                    onclick={sets(&introduced, !*introduced)}
                >
                    { "What is Termsift?" }
                </button>
                <samples::SampleMenu />
                if !*introduced {
                    <FileButton id="add-files" class="primary" multiple=true onpick={dispatch.on_files(Role::Domain)}>
                        { if shown.is_sample { "Use your own files" } else { "Add files" } }
                    </FileButton>
                }
            </ViewHead>
            { with_candidates(overview.as_deref(), content) }
        </>
    }
}

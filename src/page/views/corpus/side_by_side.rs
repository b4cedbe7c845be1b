//! Tables 1 to 3 for several corpora, all with the open project's settings and contrast.

use termsift_app::engine::rankings::{GetOverview, GetStatistics};
use termsift_project::ProjectId;
use termsift_rank::{Size, Statistics};
use yew::prelude::*;

use crate::state::{Progress, SAMPLE, Same, use_store};
use crate::widgets::controls::{FileButton, on_change};
use crate::widgets::correlations::spearman_matrix;
use crate::widgets::figures::counted;
use crate::widgets::layout::scroll_x;
use crate::widgets::save_picture::PictureCorpus;
use crate::widgets::scope::{ScopeMenu, use_measures};
use crate::widgets::statistics::{size_table, spread_table};
use crate::widgets::stored::use_stored;
use crate::work::query::use_query;
use crate::work::summary::{self, Origin, SummaryError};
use crate::work::task::until_cleanup;

fn tables(name: &str, size: Size, statistics: &Statistics) -> Html {
    html! {
        <>
            { scroll_x("Size", size_table(&[(name.into(), size, true)])) }
            <h3>
                { format!("Mean and spread of {}", counted(statistics.candidates, "candidate")) }
            </h3>
            { spread_table(statistics) }
            <h3>{ "Spearman’s ρ" }</h3>
            { spearman_matrix(statistics, |_, _, number| number) }
        </>
    }
}

#[component]
pub(super) fn SideBySide() -> Html {
    let (state, measures) = (use_store(), use_measures());
    let query = GetStatistics { measures, scope: state.link.scope };
    let (overview, statistics) = (use_query(GetOverview), use_query(query.clone()));
    let (others, stored) = (use_state(Vec::<(u32, Origin)>::new), use_stored().unwrap_or_default());
    let add = on_change(&others, |others, origin| {
        others.push((others.last().map_or(0, |last| last.0 + 1), origin))
    });

    let mut offers: Vec<_> = stored.into_iter().map(|label| (label.id(), label.name)).collect();
    let sample = ProjectId::site(SAMPLE);
    if !offers.iter().any(|(id, _)| *id == sample) {
        offers.push((sample, "The sample".into()));
    }
    offers.retain(|(id, _)| {
        *id != state.open.id
            && !others.iter().any(|(_, origin)| *origin == Origin::Project(id.clone()))
    });
    html! {
        <>
            <div class="row screen-only">
                <span class="note">{ "Add a corpus" }</span>
                <FileButton id="compare-files" multiple=true onpick={add.reform(Origin::Files)}>
                    { "Choose files" }
                </FileButton>
                <FileButton id="compare-folder" folder=true onpick={add.reform(Origin::Files)}>
                    { "Choose a folder" }
                </FileButton>
                for (id, name) in offers {
                    <button
                        class="offer"
                        onclick={add.reform(move |_| Origin::Project(id.clone()))}
                    >
                        { name }
                    </button>
                }
                <ScopeMenu/>
            </div>
            <div class="side-by-side">
                <section class="card">
                    <h2>{ &state.project().name }</h2>
                    if let Some((overview, statistics)) = overview.zip(statistics.as_deref().and_then(Option::as_ref)) { { tables("Domain", overview.sizes.domain, statistics) } }
                </section>
                for (number, origin) in (*others).clone() {
                    <Other
                        key={number}
                        {origin}
                        query={query.clone()}
                        onremove={on_change(&others, move |others, _| others.retain(|other| other.0 != number))}
                    />
                }
                if others.is_empty() {
                    <p class="empty">{ "Add another corpus, and its tables appear here." }</p>
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct OtherProps {
    origin: Origin,
    query: GetStatistics,
    onremove: Callback<MouseEvent>,
}

#[component]
fn Other(props: &OtherProps) -> Html {
    let state = use_store();
    let (name, content) = (use_state_eq(|| "Another corpus".to_owned()), use_state(Html::default));
    let like = (state.project().settings.clone(), Same(state.project().documents.clone()));
    use_effect_with((props.query.clone(), like), {
        let (origin, name, content) = (props.origin.clone(), name.setter(), content.setter());
        move |(query, _)| {
            let query = query.clone();
            until_cleanup(async move {
                let report = |Progress { label, percent }| {
                    content.set(html! {
                        <label class="stack note">
                            { format!("{label}…") }
                            <progress max="100" value={percent.map(|percent| percent.to_string())} />
                        </label>
                    });
                };
                let work = async {
                    let (other, unread) = summary::corpus(&origin, &report).await?;
                    name.set(other.name.clone());
                    let (size, statistics) =
                        summary::tables(&other, state.project(), query, &report).await?;
                    Ok(html! {
                        <>
                            { tables("Domain", size, &statistics) }
                            for failure in unread { <p class="notice error">{ failure }</p> }
                        </>
                    })
                };
                content.set(work.await.unwrap_or_else(
                    |error: SummaryError| html! { <p class="notice error">{ error.to_string() }</p> },
                ));
            })
        }
    });
    html! {
        <section class="card">
            <div class="row apart">
                <h2>{ &*name }</h2>
                <button
                    class="quiet screen-only"
                    aria-label={format!("Remove {}", *name)}
                    onclick={&props.onremove}
                >
                    { "✕" }
                </button>
            </div>
            <ContextProvider<PictureCorpus> context={PictureCorpus((*name).clone())}>
                { (*content).clone() }
            </ContextProvider<PictureCorpus>>
        </section>
    }
}

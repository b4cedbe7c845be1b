//! The samples: a menu of them, and the termhood paper's tables for the three English ones.

use termsift_app::engine::rankings::GetStatistics;
use termsift_course::papers::{MEASURE_PAIRS, REPORTED, finding};
use termsift_project::{Address, Link, ProjectId, Scope, View};
use termsift_rank::{Measure, Settings, Size, Statistics};
use yew::prelude::*;

use crate::browser::window;
use crate::state::{Progress, SAMPLE, use_store};
use crate::widgets::controls::Select;
use crate::widgets::figures::{count, fixed, or_undefined, score};
use crate::widgets::layout::{ViewHead, scroll_x};
use crate::widgets::notation::measure_name;
use crate::work::summary::SummaryError;
use crate::work::task::until_cleanup;
use crate::work::{site, summary};

/// Each one's list of documents, and what to call it. The first three are English.
const SAMPLES: [(&str, &str); 8] = [
    (SAMPLE, "Technology"),
    ("medicine.json", "Medicine"),
    ("entertainment.json", "Entertainment"),
    ("samples/nl.json", "Dutch"),
    ("samples/fr.json", "French"),
    ("samples/de.json", "German"),
    ("samples/it.json", "Italian"),
    ("samples/es.json", "Spanish"),
];

fn address_of(sample: &str) -> String {
    let project = Some(ProjectId::site(sample));
    Address { link: Link::default(), settings: Settings::default(), project }.fragment()
}

#[component]
pub(super) fn SampleMenu() -> Html {
    let state = use_store();
    let open = SAMPLES.iter().position(|sample| Some(sample.0) == state.open.id.site_path());
    let prompt = open.is_none().then(|| (SAMPLES.len(), "Open one…".into()));
    let samples = SAMPLES.iter().enumerate().map(|(at, sample)| (at, sample.1.into()));
    html! {
        <Select<usize>
            id="sample"
            label="Sample"
            options={prompt.into_iter().chain(samples).collect::<Vec<_>>()}
            value={open.unwrap_or(SAMPLES.len())}
            onchange={|at: usize| {
                if let Some((path, _)) = SAMPLES.get(at) {
                    let _ = window().location().set_hash(&address_of(path));
                }
            }}
        />
    }
}

type SampleTables = (Size, Statistics);

async fn tables_of(path: &str, report: &dyn Fn(Progress)) -> Result<SampleTables, SummaryError> {
    let sample = site::fetch(path, report).await?;
    let query = GetStatistics { measures: Measure::PUBLISHED.into(), scope: Scope::default() };
    summary::tables(&sample, &sample, query, report).await
}

#[component]
pub(super) fn ThreeSamples() -> Html {
    let state = use_store();
    let (done, status) = (use_state(Vec::<SampleTables>::new), use_state_eq(String::new));
    use_effect_with((), {
        let (done, status) = (done.setter(), status.setter());
        move |()| {
            until_cleanup(async move {
                let mut all = Vec::new();
                for (path, name) in &SAMPLES[..REPORTED.len()] {
                    let report =
                        |progress: Progress| status.set(format!("{name}: {}…", progress.label));
                    match tables_of(path, &report).await {
                        Ok(tables) => all.push(tables),
                        Err(reason) => return status.set(format!("{reason}.")),
                    }
                    done.set(all.clone());
                }
                let rhos: Vec<f64> =
                    all.iter().filter_map(|tables| tables.1.spearman[0][1]).collect();
                status.set(finding(&rhos));
            })
        }
    });
    let row = |name: Html,
               ours: &dyn Fn(&SampleTables) -> String,
               theirs: &dyn Fn(usize) -> String| {
        html! {
            <tr>
                <th scope="row">{ name }</th>
                for at in 0..REPORTED.len() { <td class="number">{ done.get(at).map_or("…".into(), ours) }</td> }
                for at in 0..REPORTED.len() { <td class="number reported">{ theirs(at) }</td> }
            </tr>
        }
    };
    let part = |title: &'static str| html! { <tr class="part"><th scope="rowgroup" colspan="7">{ title }</th></tr> };
    let spread = |(mean, deviation): (f64, f64)| format!("{} ± {}", score(mean), score(deviation));
    let table = html! {
        <table id="sample-tables">
            <thead>
                <tr>
                    <td rowspan="2" />
                    <th scope="colgroup" colspan="3">{ "Termsift’s samples" }</th>
                    <th scope="colgroup" colspan="3" class="reported">{ "The termhood paper’s corpora" }</th>
                </tr>
                <tr>
                    for (path, name) in &SAMPLES[..REPORTED.len()] {
                        <th scope="col" class="number"><a href={address_of(path)}>{ *name }</a></th>
                    }
                    for domain in &REPORTED { <th scope="col" class="number reported">{ domain.name }</th> }
                </tr>
            </thead>
            <tbody>
                { part("Table 1: size") }
                { row("Documents".into(), &|tables| count(tables.0.documents), &|at| count(REPORTED[at].documents)) }
                { row("Words".into(), &|tables| count(tables.0.words), &|at| count(REPORTED[at].words)) }
            </tbody>
            <tbody>
                { part("Table 2: mean and standard deviation") }
                for (place, measure) in Measure::PUBLISHED.into_iter().enumerate() {
                    { row(
                        measure_name(measure),
                        &|tables| tables.1.spreads[place].map_or("undefined".into(), |own| spread((own.mean, own.deviation))),
                        &|at| spread(REPORTED[at].spreads[place]),
                    ) }
                }
            </tbody>
            <tbody>
                { part("Table 3: Spearman’s ρ") }
                for (pair, [a, b]) in MEASURE_PAIRS.into_iter().enumerate() {
                    { row(
                        html! { <>{ measure_name(Measure::PUBLISHED[a]) }{ " and " }{ measure_name(Measure::PUBLISHED[b]) }</> },
                        &|tables| or_undefined(tables.1.spearman[a][b], |rho| fixed(rho, 2)),
                        &|at| fixed(REPORTED[at].spearman[pair], 2),
                    ) }
                }
            </tbody>
        </table>
    };
    html! {
        <>
            <ViewHead
                title="Three domains"
                lede={html! { "The termhood paper’s three tables, worked out now for the English samples with the default settings." }}
            >
                <a class="button" href={state.href(View::Rankings, "")}>{ "Back to the rankings" }</a>
            </ViewHead>
            <section class="card">
                <p id="finding" class="why" role="status">{ &*status }</p>
                { scroll_x("The tables", table) }
                <p class="note">
                    { "The samples are model-written and far smaller than the authors’ corpora, which were medical articles. The reference corpus differs too, and five of OT’s evidences are our own reading." }
                </p>
            </section>
        </>
    }
}
